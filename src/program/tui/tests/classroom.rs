use ratatui::layout::Position;

use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};
use crate::engine::format::library;
use crate::engine::grid::{Board, Cell, Digit};
use crate::engine::search::solutions;
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::engine::tutor::Hint;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::screens::classroom;
use crate::teaching::course::bank::puzzles;
use crate::teaching::course::goal::GoalPuzzle;
use crate::teaching::course::hunt;
use crate::teaching::course::lesson::{Lesson, Page};
use crate::teaching::course::progress::{Event as Done, Guidance, Mastery, Progress};
use crate::teaching::course::question::{Question, Reply};
use crate::teaching::course::round::Exercise;
use crate::teaching::course::way::{self, Task};

impl Driver {
    fn title(&self) -> String {
        self.session.app.top().title()
    }

    fn logged(&mut self) -> Vec<Done> {
        assert_eq!(self.session.flush(), [""; 0]);
        self.cx().store.progress().load().records.into_iter().map(|record| record.event).collect()
    }

    fn begin(&mut self, task: Task) -> &mut Self {
        classroom::begin(&mut self.session.app.cx, task);
        self.send(Event::Wake)
    }

    fn read(&mut self, id: &str) -> &mut Self {
        self.begin(Task::Read(Lesson::named(id).unwrap()))
    }

    /// Opens the nth way to work on a technique, from its lesson on.
    fn work_on(&mut self, name: &str, nth: usize) -> &mut Self {
        self.keys("<lessons> f").typing(name).keys("enter");
        (0..nth).fold(self, |driver, _| driver.keys("down")).keys("enter")
    }

    fn press_pad(&mut self, digit: Digit) -> &mut Self {
        let (pane, frame) = (self.layout().pane, self.frame());
        let is_button = |at: &Position| frame[*at].symbol() == digit.to_string();
        let button = pane.rows().next_back().unwrap().positions().find(is_button).unwrap();
        self.send(Event::Mouse(Gesture::Click, button))
    }

    fn turn_to(&mut self, words: &str) -> &mut Self {
        let is_there = (0..60).any(|_| self.keys("pagedown").screen().contains(words));
        assert!(is_there, "no page has {words:?}");
        self
    }

    /// Gives the tutor's answers, by mouse, to a question and to all that follow it.
    fn answer(&mut self, question: Question) -> &mut Self {
        match question.model {
            Reply::Digit(digit) => self.press_pad(digit),
            Reply::Result(answer) => answer
                .all()
                .iter()
                .fold(&mut *self, |driver, it| driver.click_cell(it.cell).press_pad(it.digit))
                .click_on("Check"),
            reply => reply.cells().iter().fold(&mut *self, Self::click_cell).click_on("Check"),
        };
        self.sees("Right!").click_on("Go on");
        question.judge(&question.model).unwrap().then.into_iter().fold(self, Self::answer)
    }

    fn click_cell(&mut self, cell: Cell) -> &mut Self {
        self.wait(1);
        self.send(Event::Mouse(Gesture::Click, self.layout().corner(cell)))
    }
}

fn step(technique: Technique, board: &Board) -> Hint {
    Hint::next(&Solver::with(TechniqueSet::of(technique)), board).unwrap().unwrap()
}

#[test]
fn a_lesson_shows_every_word_in_the_smallest_terminal() {
    for id in ["rules", "notation", "sue-de-coq", "als-xz", "bug-plus-one"] {
        let (mut driver, mut seen) = (Driver::new("display.ascii = true"), String::new());
        driver.read(id);
        while !seen.ends_with(&driver.screen()) {
            seen += &driver.screen();
            let has_more = driver.footer().contains("Enter more");
            driver.keys(if has_more { "enter" } else { "pagedown" });
        }
        let lesson = Lesson::named(id).unwrap();
        let words = |page: &Page| page.question.as_ref().map_or(page.text(), |it| it.prompt.text.clone()).to_string();
        let text: Vec<_> = lesson.pages().unwrap().iter().map(words).collect();
        let text = driver.cx().settings.keymap.fill_in(&text.join(" "));
        for word in text.split(|symbol: char| !symbol.is_ascii_alphabetic()) {
            assert!(seen.contains(word), "{id}: {word}");
        }
        assert!(driver.logged().contains(&Done::Lesson { lesson: lesson.log_id() }));
    }
}

#[test]
fn lessons_name_the_keys_as_they_are_now() {
    Driver::new("keys.hint = 'F2'").read("rules").turn_to("Playing").keys("enter").sees("F2 gives a hint");
    let keymap = Driver::new("").cx().settings.keymap.clone();
    for page in Lesson::all().iter().filter(|it| it.technique.is_none()).flat_map(|it| it.pages().unwrap()) {
        let text = keymap.fill_in(&page.text().to_string());
        assert!(!text.replace("<>", "").contains('<'), "{text}");
    }
}

#[test]
fn a_long_lesson_keeps_its_place() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq");
    driver.turn_to("Part 1 is done").keys("esc").read("sue-de-coq").sees("part 2 of");
}

#[test]
fn the_hunt_of_a_lesson_is_answered_by_mouse_and_counts_once() {
    let pages = Lesson::of(Technique::NakedPair).unwrap().pages().unwrap();
    let hunt = pages.iter().rev().find_map(|page| page.question.clone()).unwrap();
    let mut driver = Driver::new("");
    driver.read("naked-pair").turn_to("Your turn").answer(hunt.clone()).sees("What next");
    driver.click_on("Back").answer(hunt).sees("What next");
    let skill = driver.cx().learner.progress.skill(Technique::NakedPair);
    assert_eq!((skill.hunts, skill.guidance), (1, Guidance::Asked));
}

#[test]
fn help_comes_in_stages_and_a_set_ends_in_a_summary() {
    let mut driver = Driver::new("");
    driver.resize(100, 30).work_on("x-wing", 2).sees("Drill: X-Wing");
    driver.keys("H H").sees("Here is the pattern").keys("H H").sees("Proof: X-Wing").keys("esc enter").sees("0 right");
    driver.keys("<hunt>").sees("Pick a digit").keys("s A enter s s").sees("0 of 5 right").sees("will make it known");
    driver.keys("<practice> enter enter").sees("Which technique?").keys("H").sees("Try ");
    let skill = driver.cx().learner.progress.skill(Technique::XWing);
    assert_eq!((skill.drills, skill.drills_helped, skill.mastery()), (5, 3, Mastery::Learning));
}

#[test]
fn the_tools_of_the_board_work_in_drills_and_lessons() {
    let mut driver = Driver::new("");
    driver.resize(100, 30).work_on("x-wing", 2).keys("f 5").sees("Cells with 5");
    driver.keys("y v").sees("One cell selected").keys("enter").sees("Choose a cell, then a digit");
    assert!(driver.logged().iter().all(|event| matches!(event, Done::Word { .. })));
    driver.read("links").keys("s 3").sees("Strong links on 3");
}

#[test]
fn a_questions_footer_offers_only_what_answers_it() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq");
    let mut footer = |words| {
        driver.turn_to(words).footer().split("? help").next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(footer("No digit twice"), "y yes n no H answer");
    assert_eq!(footer("The line"), "1-9 strike out H answer");
    assert_eq!(footer("A good side"), "Space mark H answer");
}

#[test]
fn a_first_click_only_selects_and_a_digit_may_be_chosen_before_its_cells() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq").turn_to("So the colored cells").mouse(Gesture::Click, "r4c9=6");
    assert!(!driver.footer().contains("check"), "{}", driver.screen());
    driver
        .keys("pagedown")
        .press_pad(Digit::at(3))
        .click_cell("r5c1".parse().unwrap())
        .click_on("Check")
        .sees("Right!");
}

#[test]
fn a_hunt_goes_back_a_question() {
    let hunt = hunt::of(&step(Technique::Pointing, &library::read(POINTING).unwrap())).unwrap();
    let mut driver = Driver::playing(POINTING, "");
    let first = driver.keys("<hunt>").pane();
    let Reply::Digit(digit) = hunt.model else { panic!("{:?}", hunt.model) };
    assert_ne!(driver.press_pad(digit).click_on("Go on").pane(), first);
    assert_eq!(driver.keys(",").pane(), first);
}

#[test]
fn a_word_that_placement_passed_over_gets_its_meaning_once() {
    let mut driver = Driver::new("");
    driver.session.app.cx.record(Done::Placed { technique: Technique::XyChain });
    driver.resize(120, 30).read("locked-sets").sees("house: a row, a column or a box.");
    assert!(!driver.pane().contains("(ALS):"), "the lesson explains its own words");
    assert!(!driver.turn_to("The conditions").screen().contains("house: a row"));
    driver.keys("H").sees("house: a row, a column or a box.").keys("enter").sees("Take some empty cells");
}

#[test]
fn valid_or_not_grades_each_answer() {
    let mut driver = Driver::new("");
    driver.resize(120, 30).work_on("xy-wing", 3);
    let told: Vec<_> = (0..8).map(|_| (driver.keys("y").pane(), driver.keys("enter").title()).0).collect();
    let right = told.iter().filter(|pane| pane.contains("Right! Every condition holds")).count();
    assert_eq!(told.iter().filter(|pane| pane.contains("Not right. It fails")).count(), 8 - right, "{told:?}");
    assert!((1..8).contains(&right));
    driver.sees(&format!("{right} of 8 right"));
}

#[test]
fn a_goal_is_laid_out_and_the_placement_test_ends_after_two_misses() {
    let mut driver = Driver::new("");
    driver.keys("<goal>").typing("sue de coq").keys("enter").sees("The way to Sue de Coq").sees("Drill: Full House");
    driver.keys("enter").sees("Use Hidden Single").keys("s s").sees("start from the beginning").keys("enter");
    let progress = &driver.cx().learner.progress;
    assert_eq!((progress.goal(), progress.known()), (Some(Technique::SueDeCoq), TechniqueSet::default()));
    driver.keys("enter").sees("Lesson: Your first puzzle");
    assert_eq!(driver.title(), "Lesson: Your first puzzle");
}

#[test]
fn a_hunt_in_a_game_counts_as_one_hint_and_plays_its_step() {
    let hint = step(Technique::Pointing, &library::read(POINTING).unwrap());
    let mut driver = Driver::playing(POINTING, "");
    driver.keys("<hunt>").sees("Help me find it").answer(hunt::of(&hint).unwrap()).sees("Played one step");
    assert_eq!((driver.game().hints_taken(), driver.game().position().board()), (1, hint.after()));
}

#[test]
fn a_game_is_credited_once_even_if_the_program_stops_at_its_last_move() {
    let mut driver = Driver::playing(EASY, "");
    let single = step(Technique::HiddenSingle, &library::read(EASY).unwrap()).step().placements.first().unwrap();
    driver.click_cell(single.cell).keys(&single.digit.to_string()).holds_jobs = true;
    let logged = driver.keys("A").logged();
    assert!(matches!(logged[..], [Done::Used { .. }]), "{logged:?}");
    assert_eq!(driver.run_jobs().keys("u A").run_jobs().logged(), logged);
}

#[test]
fn today_moves_on_and_what_is_done_before_the_log_is_read_counts_once() {
    let mut driver = Driver::new("");
    driver.holds_jobs = true;
    driver.session.app.cx.record(Done::Claim { technique: Technique::XWing, valid: true });
    driver.send(Event::Wake).logged();
    driver.holds_jobs = false;
    driver.run_jobs().keys("<what-next> enter").turn_to("What next").keys("enter");
    driver
        .sees("Today's ten minutes: 1 of 2")
        .keys("enter")
        .turn_to("What next")
        .keys("enter")
        .sees("Ten minutes more");
    driver.keys("enter").sees("Lesson: Full House").keys("tab").sees("0 mastered").logged();
    assert_eq!(
        driver.cx().learner.progress,
        Progress::of(&driver.cx().store.progress().load().records, driver.cx().wall_time)
    );
}

#[test]
fn one_enter_too_many_is_no_answer() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq").turn_to("A good side").keys("enter");
    assert!(!driver.pane().contains("Not right"), "{}", driver.screen());
    driver.keys("<go-to> 4 7 enter").sees("Right!");
}

#[test]
fn one_wrong_strike_does_not_cost_the_right_ones() {
    let mut driver = Driver::new("");
    driver
        .read("sue-de-coq")
        .turn_to("So the colored cells")
        .keys("<go-to> 4 5 1 <go-to> 4 9 2 3 enter")
        .sees("Not right");
    driver.sees("mend it").keys("enter 3 enter").sees("Right!");
}

#[test]
fn a_goal_ends_with_what_to_try_next() {
    let (mut driver, technique) = (Driver::new(""), Technique::BugPlusOne);
    let used = Done::Used { technique, times: 1 };
    [Done::Goal { technique }, used.clone(), used.clone(), used]
        .into_iter()
        .for_each(|it| driver.session.app.cx.record(it));
    driver.keys("<what-next>").sees("Goal reached").sees("Next goal: BUG+n").keys("enter").sees("The way to BUG+n");
}

#[test]
fn the_place_to_learn_as_it_first_looks() {
    for (name, keys) in [("learn", "<what-next>"), ("course", "<what-next> tab"), ("lesson", "<what-next> enter")] {
        let lines: Vec<_> =
            Driver::new("").keys(keys).screen().lines().map(|line| line.trim_end().to_owned()).collect();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, lines.join("\n"));
        });
    }
}

#[test]
fn an_unaided_hard_solve_is_not_followed_by_the_first_lesson() {
    let puzzle = library::read(SUE_DE_COQ).unwrap().givens_only();
    let mut driver = Driver::playing(&library::write(&puzzle), "");
    for entry in (solutions(&puzzle, 1)[0].filled() - puzzle.filled()).iter() {
        driver.click_cell(entry.cell).keys(&entry.digit.to_string());
    }
    let progress = &driver.sees("Solved").cx().learner.progress;
    assert!(progress.known().contains(Technique::HiddenTriple), "{:?}", progress.known());
    assert!(["rules", "notation", "notes"].iter().all(|id| Lesson::named(id).unwrap().is_known(progress)));
}

#[test]
fn the_hints_of_a_goals_puzzle_keep_to_what_its_way_teaches() {
    let technique = Technique::SueDeCoq;
    for puzzle in puzzles::of(technique).iter().take(3) {
        let mut driver = Driver::playing(&library::write(puzzle), "");
        driver.session.app.cx.record(GoalPuzzle { technique }.dealt(puzzle));
        driver.keys("a").sees("It counts if you make that move yourself");
        while !driver.keys("H").pane().starts_with(technique.name()) {
            let pane = driver.pane();
            assert!(way::groundwork(technique).iter().any(|taught| pane.starts_with(taught.name())), "{pane}");
            driver.keys("A");
        }
        driver.sees("The puzzle still counts");
    }
}

#[test]
fn what_would_give_a_goals_move_away_is_asked_for_twice() {
    let technique = Technique::SueDeCoq;
    let puzzle = puzzles::of(technique)[0];
    for action in ["<all-steps>", "<solution-path>", "<review>"] {
        let mut driver = Driver::playing(&library::write(&puzzle), "");
        driver.session.app.cx.record(GoalPuzzle { technique }.dealt(&puzzle));
        driver.keys(action).sees("will not count toward your goal");
        driver.keys("z").sees("It counts if you make that move yourself");
    }
}

#[test]
fn a_drill_says_that_a_tip_costs_the_point() {
    let mut driver = Driver::playing(&library::write(&puzzles::of(Technique::XWing)[0]), "");
    classroom::Sitting::open(&mut driver.session.app.cx, Exercise::Drill(Technique::NakedPair));
    driver.keys("z").sees("0 right unaided").keys("H").sees("With help, it does not count");
}
