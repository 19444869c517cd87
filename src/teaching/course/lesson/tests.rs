use std::sync::LazyLock;

use jiff::Timestamp;

use super::author::Author;
use super::facts::{Boards, named_cells};
use super::*;
use crate::engine::grid::{Board, CellSet, Digit};
use crate::teaching::course::progress::{Event, Record};
use crate::teaching::course::question::{Grade, Reply};
use crate::teaching::course::{needs_notes, solution};

/// What fits beside a board in a terminal of 80 by 24.
const MOST_BESIDE_A_BOARD: usize = 250;
const WIDEST_HEADING_BESIDE_A_BOARD: usize = 21;

type Opened = (&'static Lesson, Result<Vec<Page>, BrokenLesson>);

static PAGES: LazyLock<Vec<Opened>> = LazyLock::new(|| Lesson::all().iter().map(|it| (it, it.pages())).collect());

/// The lessons that open. One that does not fails a test of its own, and need not hide the faults of the rest.
fn opened() -> impl Iterator<Item = (&'static Lesson, &'static [Page])> {
    PAGES.iter().filter_map(|(lesson, pages)| Some((*lesson, pages.as_deref().ok()?)))
}

#[test]
fn every_lesson_opens() {
    let broken: Vec<_> = PAGES.iter().filter_map(|(_, pages)| Some(pages.as_ref().err()?.to_string())).collect();
    assert_eq!(broken, [""; 0]);
}

fn lesson(id: &str) -> &'static Lesson {
    Lesson::named(id).unwrap()
}

#[test]
fn every_lesson_has_every_section_in_order() {
    for (lesson, pages) in opened() {
        let mut sections: Vec<_> = pages.iter().map(|page| page.section).collect();
        sections.dedup();
        let expected = Section::ALL.into_iter().filter(|it| *it != Section::Further || sections.contains(it));
        assert_eq!(sections, expected.collect::<Vec<_>>(), "{}", lesson.id);
        assert!(!lesson.title.is_empty(), "{} has no title", lesson.id);
        for page in pages {
            let (has_board, name) =
                (page.board.is_some() || page.question.is_some(), format!("{}: {}", lesson.id, page.heading));
            assert!(page.paragraphs.is_empty() == page.question.is_some(), "{name} is blank");
            assert!(!has_board || page.heading.chars().count() <= WIDEST_HEADING_BESIDE_A_BOARD, "{name} is too wide");
            assert!(has_board || !matches!(page.section, Section::Spot | Section::Practice), "{name} has no board");
        }
    }
    assert!(Technique::ALL.iter().all(|&technique| Lesson::of(technique).is_some()));
}

#[test]
fn lessons_ask_every_few_pages_and_come_in_parts_of_five_minutes() {
    for (lesson, pages) in opened() {
        let longest = pages.split(|page| page.question.is_some()).map(<[_]>::len).max();
        assert!(longest <= Some(pace::MOST_PAGES_UNASKED), "{}", lesson.id);
        for part in pages.chunk_by(|page, next| page.part == next.part) {
            assert_ne!(part[0].section, Section::Next, "{}", lesson.id);
            assert!(part.iter().map(pace::seconds).sum::<usize>() <= pace::PART_SECONDS, "{}", lesson.id);
        }
        for question in pages.iter().filter_map(|page| page.question.as_ref()) {
            let verdict = question.judge(&question.model).unwrap();
            assert_eq!(verdict.grade, Grade::Right, "{}: {}", lesson.id, question.prompt.text);
            assert!(
                !verdict.frame.text.to_string().is_empty(),
                "{}: {} has no reason",
                lesson.id,
                question.prompt.text
            );
        }
        let practice =
            pages.iter().filter(|page| page.section == Section::Practice).find_map(|page| page.card?.technique());
        assert_eq!(practice, lesson.technique);
    }
}

#[test]
fn a_question_on_another_board_breaks_no_showcase_proof_and_no_other_without_a_word() {
    for (lesson, pages) in opened() {
        let is_showcase = ["sue-de-coq", "als-xz", "bug-plus-one"].contains(&lesson.id);
        for [before, aside, after] in pages.array_windows() {
            if before.heading == "The proof" && aside.heading == "A quick one" {
                assert_ne!(after.heading, "The proof", "{}", lesson.id);
                assert!(!is_showcase || after.heading != "Back to the proof", "{}", lesson.id);
            }
        }
    }
}

#[test]
fn a_look_alike_takes_an_answer_and_is_often_valid() {
    let mut valid = 0;
    for (lesson, pages) in opened().filter(|(lesson, _)| lesson.technique.is_some()) {
        let asked =
            pages.iter().filter(|page| page.section == Section::LookAlike).filter_map(|page| page.question.as_ref());
        let answers: Vec<_> = asked.map(|question| question.model).collect();
        assert!(answers.contains(&Reply::Yes(false)), "{}", lesson.id);
        valid += usize::from(answers.contains(&Reply::Yes(true)));
    }
    assert!(valid > Technique::ALL.len() / 2, "{valid}");
}

#[test]
fn the_idea_comes_in_a_clean_form() {
    let is_clean = |board: Board| {
        let digits = (*board.live() | board.filled()).digits();
        board.givens().is_empty() && digits.iter().eq(Digit::all().take(digits.len()))
    };
    let patterns = opened().filter(|(lesson, _)| lesson.technique.is_some_and(needs_notes));
    let cluttered: Vec<_> =
        patterns.filter(|(_, pages)| !pages[0].board.is_some_and(is_clean)).map(|it| it.0.id).collect();
    assert_eq!(cluttered, [""; 0]);
}

#[test]
fn an_example_needs_its_technique() {
    let mut idle = Vec::new();
    for (lesson, _) in opened() {
        let mut author = Author::new(lesson);
        lesson.body.lines().filter(|line| !line.starts_with("@look-alike")).for_each(|line| author.read(line).unwrap());
        assert!(lesson.technique.is_none() || !author.examples.is_empty(), "{}", lesson.id);
        idle.extend(
            author.examples.iter().filter(|hint| !shape::is_needed(hint.board(), hint.step())).map(|_| lesson.id),
        );
    }
    assert_eq!(idle, [""; 0]);
}

/// What is wrong with the prose of one page: false facts, cells that no fact speaks of, too many words.
fn faults_of_page(author: &mut Author, lines: &[&'static str]) -> Vec<String> {
    let (mut faults, mut vouched, mut named, mut length) = (Vec::new(), CellSet::EMPTY, CellSet::EMPTY, 0);
    let mut has_board = false;
    for line in lines {
        author.read(line).unwrap();
        has_board |= line.starts_with("@show") || *line == "@glimpse";
        if let Some(facts) = line.strip_prefix("@fact ") {
            let boards = Boards { shown: author.position().unwrap(), before: author.board().unwrap() };
            let checked = facts.split(';').map(|fact| (fact, boards.holds(fact)));
            faults.extend(
                checked.filter(|(_, holds)| *holds != Ok(true)).map(|(fact, holds)| format!("{fact}: {holds:?}")),
            );
            vouched |= named_cells(facts);
        } else if let Some(answer) = line.strip_prefix("@ask ") {
            vouched |= named_cells(answer);
        } else if let Some(text) = line.strip_prefix("@so ").or(line.strip_prefix("@else ")) {
            named |= named_cells(text);
        } else if let Some((fault, pattern)) = line.strip_prefix("@claim ").and_then(|rest| rest.split_once(' '))
            && fault != "holds"
        {
            let truth = solution(&author.board().unwrap()).unwrap().filled();
            faults.extend(
                (!markup::claim(pattern).unwrap().removals.is_subset(&truth)).then(|| format!("{line} does no harm")),
            );
        } else if line.starts_with("@suppose") {
            vouched |= named_cells(line);
        } else if !line.starts_with(['@', '#']) {
            named |= named_cells(line);
            length += markup::paragraph(line).unwrap().text.to_string().len();
        }
    }
    faults.extend((named - vouched).iter().map(|cell| format!("no fact is given about {cell}")));
    faults.extend((has_board && length > MOST_BESIDE_A_BOARD).then(|| format!("{length} characters")));
    faults
}

#[test]
fn all_that_the_lessons_say_of_their_boards_is_true() {
    let mut faults = Vec::new();
    for (lesson, _) in opened() {
        let (mut author, lines) = (Author::new(lesson), lesson.body.lines().collect::<Vec<_>>());
        for page in lines.chunk_by(|_, next| !next.starts_with("## ")) {
            let found = faults_of_page(&mut author, page);
            faults.extend(found.iter().map(|fault| format!("{}, {}: {fault}", lesson.id, page[0])));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_false_fact_is_caught() {
    let board = lesson("notes").pages().unwrap()[0].board.unwrap();
    let boards = Boards { shown: board, before: board };
    for fact in ["r1c8 has 1", "r1c1 holds 8", "7b6 in r4c7", "r1c1 sees r9c9", "2r1c8 is true", "board solutions 2"] {
        assert_eq!(boards.holds(fact), Ok(false), "{fact}");
    }
}

#[test]
fn each_lesson_comes_after_all_that_it_needs() {
    let ids: Vec<_> = Lesson::all().iter().map(|lesson| lesson.id).collect();
    assert_eq!(ids[..5], ["rules", "notation", "full-house", "hidden-single", "naked-single"]);
    assert_eq!(ids.last(), Some(&"nested-forcing-net"));
    for (index, lesson) in Lesson::all().iter().enumerate() {
        assert!(!ids[..index].contains(&lesson.id), "{} is there twice", lesson.id);
        assert!(lesson.prerequisite_ids().all(|first| ids[..index].contains(&first)), "{}", lesson.id);
    }
}

#[test]
fn the_ideas_behind_a_technique_are_offered_before_it() {
    let (mut progress, mut offered) = (Progress::default(), Vec::new());
    for _ in 0..3 {
        let lesson = Lesson::for_next(progress.next(Timestamp::UNIX_EPOCH), &progress).unwrap();
        progress.note(&Record { at: Timestamp::UNIX_EPOCH, event: Event::Lesson { lesson: lesson.log_id() } });
        offered.push(lesson.id);
    }
    assert_eq!(offered, ["rules", "notation", "full-house"]);
}

#[test]
fn a_mistyped_id_gets_a_suggestion() {
    let error = Lesson::named("notaton").unwrap_err();
    assert_eq!(error.to_string(), r#"there is no lesson "notaton"; did you mean "notation"?"#);
}

#[test]
fn a_broken_lesson_names_its_line() {
    let error = outline::read("sample: Sample\n## idea\n@show pivot r1c1").pages().err().unwrap();
    assert_eq!(
        error.to_string(),
        r#"the lesson "sample" cannot be shown: no @board comes before, at "@show pivot r1c1""#
    );
}

#[test]
fn a_sentence_is_kept_only_over_the_board_that_it_is_about() {
    let (mut kept, verdict) = (0, Text::from("So it is."));
    for (lesson, pages) in opened() {
        for [page, next] in pages.array_windows().filter(|[page, next]| page.lead_in(Some(&verdict), next).is_some()) {
            let board = |page: &Page| page.question.as_ref().map(|it| it.board).or(page.board);
            assert_eq!(board(page), board(next), "{}: {}", lesson.id, next.heading);
            kept += 1;
        }
    }
    assert!(kept > Technique::ALL.len());
}

#[test]
fn a_lesson_is_found_by_its_techniques_name() {
    assert_eq!([lesson("bug+1").id, lesson("Sue de Coq").id], ["bug-plus-one", "sue-de-coq"]);
}
