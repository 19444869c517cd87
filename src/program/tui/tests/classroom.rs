use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ};
use crate::engine::format::library;
use crate::engine::grid::{Board, Cell};
use crate::engine::search::solutions;
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::engine::tutor::Hint;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::screens::classroom::Reader;
use crate::teaching::course::hunt;
use crate::teaching::course::lesson::{Lesson, Page};
use crate::teaching::course::progress::{Event as Done, Guidance, Mastery, Progress};
use crate::teaching::course::question::{Question, Reply};

impl Driver {
    fn title(&self) -> String {
        self.session.app.top().title()
    }

    fn logged(&mut self) -> Vec<Done> {
        assert_eq!(self.session.flush(), [""; 0]);
        self.cx().store.progress().load().records.into_iter().map(|record| record.event).collect()
    }

    fn read(&mut self, id: &str) -> &mut Self {
        Reader::open(&mut self.session.app.cx, id.parse().unwrap());
        self.send(Event::Wake)
    }

    fn turn_to(&mut self, words: &str) -> &mut Self {
        let is_there = (0..60).any(|_| self.keys("pagedown").screen().contains(words));
        assert!(is_there, "no page has {words:?}");
        self
    }

    /// Gives the tutor's answers to a question and to all that follow it.
    fn answer(&mut self, question: Question) -> &mut Self {
        match question.model {
            Reply::Digit(digit) => self.keys(&digit.to_string()),
            Reply::Result(answer) => answer
                .all()
                .iter()
                .fold(&mut *self, |driver, it| driver.mouse(Gesture::Click, &it.to_string()))
                .keys("enter"),
            reply => reply.cells().iter().fold(&mut *self, Self::click_cell).keys("enter"),
        };
        self.sees("Right!").keys("enter");
        question.judge(&question.model).unwrap().then.into_iter().fold(self, Self::answer)
    }

    fn click_cell(&mut self, cell: Cell) -> &mut Self {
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
            assert!(!driver.screen().contains(". v more"), "a question does not fit:\n{}", driver.screen());
            driver.keys("pagedown");
        }
        let lesson: &Lesson = id.parse().unwrap();
        let words = |page: &Page| page.question.as_ref().map_or(page.text(), |it| it.prompt.text.clone()).to_string();
        let text: Vec<_> = lesson.pages().unwrap().iter().map(words).collect();
        let text = driver.cx().settings.keymap.fill_in(&text.join(" "));
        for word in text.split(|symbol: char| !symbol.is_ascii_alphabetic()) {
            assert!(seen.contains(word), "{id}: {word}");
        }
        assert_eq!(driver.logged().last(), Some(&Done::Lesson { lesson: lesson.log_id() }));
    }
}

#[test]
fn lessons_name_the_keys_as_they_are_now() {
    Driver::new("keys.hint = 'F2'").read("rules").turn_to("Playing").keys("right").sees("F2 gives a hint");
    let keymap = Driver::new("").cx().settings.keymap.clone();
    for page in Lesson::all().iter().filter(|it| it.technique.is_none()).flat_map(|it| it.pages().unwrap()) {
        let text = keymap.fill_in(&page.text().to_string());
        assert!(!text.replace("<>", "").contains('<'), "{text}");
    }
}

#[test]
fn a_long_lesson_keeps_its_place_and_a_page_the_sentence_before() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq").keys("enter").sees("Cells that do not matter are left blank. Look at");
    driver.turn_to("Part 1 is done").keys("esc").read("sue-de-coq").sees("part 2 of");
}

#[test]
fn the_hunt_of_a_lesson_is_answered_by_mouse_and_counts_once() {
    let pages = Lesson::of(Technique::NakedPair).unwrap().pages().unwrap();
    let hunt = pages.iter().rev().find_map(|page| page.question.clone()).unwrap();
    let mut driver = Driver::new("");
    driver.read("naked-pair").turn_to("Your turn").answer(hunt.clone()).sees("What next");
    driver.keys("left").answer(hunt).sees("What next");
    let skill = driver.cx().learner.progress.skill(Technique::NakedPair);
    assert_eq!((skill.hunts, skill.guidance), (1, Guidance::Asked));
}

#[test]
fn help_comes_in_stages_and_a_set_ends_in_a_summary() {
    let mut driver = Driver::new("");
    driver.keys("d f").typing("x-wing").keys("enter enter").sees("Drill: X-Wing");
    driver.keys("H H").sees("Here is the pattern").keys("H o").sees("Proof: X-Wing").keys("esc enter").sees("0 right");
    driver.keys("Q").sees("Pick a digit").keys("tab tab tab tab").sees("0 of 5 right").sees("will make it");
    driver.keys("enter enter enter").sees("Which technique?").keys("H").sees("Try ");
    let skill = driver.cx().learner.progress.skill(Technique::XWing);
    assert_eq!((skill.drills, skill.drills_helped, skill.mastery()), (5, 2, Mastery::Learning));
}

#[test]
fn the_tools_of_the_board_work_in_drills_and_lessons() {
    let mut driver = Driver::new("");
    driver.keys("d f").typing("x-wing").keys("enter enter f 5").sees("Cells with 5");
    driver.keys("y v").sees("One cell selected").keys("enter").sees("press a digit");
    assert_eq!(driver.logged(), []);
    driver.read("links").keys("s 3").sees("Strong links on 3");
}

#[test]
fn valid_or_not_grades_each_answer() {
    let mut driver = Driver::new("");
    driver.keys("d f").typing("xy-wing").keys("enter down enter");
    let told: Vec<_> = (0..8).map(|_| (driver.keys("1").pane(), driver.keys("enter").title()).0).collect();
    let right = told.iter().filter(|pane| pane.contains("Right! Every condition holds")).count();
    assert_eq!(told.iter().filter(|pane| pane.contains("Not right. It fails")).count(), 8 - right, "{told:?}");
    assert!((1..8).contains(&right));
    driver.sees(&format!("{right} of 8 right"));
}

#[test]
fn a_goal_is_laid_out_and_the_placement_test_ends_after_two_misses() {
    let mut driver = Driver::new("");
    driver.keys("Z").typing("sue de coq").keys("enter").sees("The way to Sue de Coq").sees("Hunt: Sue de Coq");
    driver.keys("enter").sees("Use Hidden Single").keys("tab tab").sees("start from the beginning").keys("enter");
    assert_eq!(driver.logged(), [Done::Goal { technique: Technique::SueDeCoq }]);
}

#[test]
fn a_hunt_in_a_game_counts_as_one_hint_and_plays_its_step() {
    let hint = step(Technique::Pointing, &library::read(POINTING).unwrap());
    let mut driver = Driver::playing(POINTING, "");
    driver.keys("Q").sees("Help me find it").answer(hunt::of(&hint).unwrap()).sees("Played one step");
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
fn the_home_screen_moves_on_and_what_is_done_before_the_log_is_read_counts_once() {
    let mut driver = Driver::new("");
    driver.holds_jobs = true;
    driver.session.app.cx.record(Done::Claim { technique: Technique::XWing, valid: true });
    driver.send(Event::Wake).logged();
    driver.holds_jobs = false;
    driver.run_jobs().keys("z").turn_to("What next").keys("enter");
    driver.sees("Today's ten minutes").sees("1 of 2 behind you").keys("esc");
    driver.keys("K").sees("0 mastered").logged();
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
    driver.keys("J 4 7 enter").sees("Right!");
}

#[test]
fn one_wrong_strike_does_not_cost_the_right_ones() {
    let mut driver = Driver::new("");
    driver.read("sue-de-coq").turn_to("So the colored cells").keys("J 4 5 1 J 4 9 2 3 enter").sees("Not right");
    driver.sees("mend it").keys("enter 3 enter").sees("Right!");
}

#[test]
fn a_goal_moves_on_from_a_placement_test_that_showed_nothing() {
    let mut driver = Driver::new("");
    driver.keys("Z").typing("sue de coq").keys("enter enter tab tab enter enter").sees("Lesson: Your first puzzle");
    assert_eq!(driver.title(), "Lesson: Your first puzzle");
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
    assert!(["rules", "notation", "notes"].iter().all(|id| id.parse::<&Lesson>().unwrap().is_known(progress)));
}
