use super::driver::Driver;
use super::{EASY, POINTING, SUE_DE_COQ, THREE_SOLUTIONS};
use crate::engine::explain::words::{capital, count};
use crate::engine::explain::{Frame, Role};
use crate::engine::format::library;
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::Candidate;
use crate::engine::route::{Preference, Route, basics};
use crate::engine::search;
use crate::engine::technique::{Level, Solver, Technique, TechniqueSet};
use crate::program::settings::Slot;
use crate::program::tui::app::Event;
use crate::program::tui::input::Gesture;
use crate::program::tui::view::{Canvas, ProofWalk};
use crate::teaching::course::progress::{Event as Done, Record};
use crate::teaching::game::{Action as Played, HintDepth, MoveKind};

fn only(technique: Technique) -> String {
    let others: Vec<_> = (TechniqueSet::ALL - TechniqueSet::of(technique)).iter().map(Technique::id).collect();
    format!("hints.off = {others:?}")
}

#[test]
fn sue_de_coq_is_blue_yellow_green_and_red_on_the_grid_and_in_the_prose() {
    for (width, height) in [(80, 24), (140, 45)] {
        let mut driver = Driver::playing(SUE_DE_COQ, &only(Technique::SueDeCoq));
        driver.resize(width, height).keys("H").sees("Sue de Coq");
        let hint = crate::testing::hints(Technique::SueDeCoq, driver.game().start()).remove(0);
        let marks = hint.explain().summary().clone();
        assert!(!driver.screen().contains('◆'), "the name alone gives no cell away");
        let mut inks = std::collections::HashSet::new();
        while !driver.keys("H").screen().contains("whole proof") {
            let frame = driver.frame();
            inks.extend(driver.layout().pane.positions().map(|position| frame[position].fg));
        }
        let (theme, frame, layout) = (&driver.cx().theme, driver.frame(), driver.layout());
        for (role, sign) in [(Role::Pivot, "◆"), (Role::SetA, "•"), (Role::SetB, "▪")] {
            let cell = crate::engine::grid::Cell::all().find(|&cell| marks.cell_role(cell) == Some(role)).unwrap();
            let (corner, fills) =
                (&frame[layout.corner(cell)], [false, true].map(|odd| theme.tint(Slot::Fill(role), odd)));
            // A set that the prose names by a letter shows that letter.
            let sign = marks.sets_at(cell).next().map_or(sign.to_owned(), |set| set.letter.to_string());
            let is_signed = layout.cell(cell).positions().any(|at| frame[at].symbol() == sign);
            assert!(is_signed && fills.contains(&corner.bg), "{role:?} in {cell}");
            assert!(inks.contains(&theme.color(Slot::Ink(role))), "no phrase for {role:?}");
        }
        for gone in hint.step().eliminations.iter() {
            let slot = driver.slot(gone);
            assert_eq!(slot.bg, theme.color(Slot::Ink(Role::Eliminate)));
            assert!(slot.modifier.contains(ratatui::style::Modifier::CROSSED_OUT));
        }
        assert!(!driver.keys("enter").game().position().board().live().intersects(&hint.step().eliminations));
        assert_eq!(driver.keys("u").game().position().board(), *hint.board());
    }
}

#[test]
fn a_hint_stays_while_the_player_works_and_goes_with_what_it_rests_on() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4 H H right n 8").sees("Look").keys("u").sees("Look").keys("u");
    assert!(!driver.pane().contains("Look"));
}

#[test]
fn the_mouse_enters_digits_while_a_hint_is_up() {
    for (width, height) in [(80, 24), (140, 45)] {
        let mut driver = Driver::playing(EASY, "");
        assert!(!driver.resize(width, height).keys("H").pane().contains("Erase"));
        driver.mouse(Gesture::Click, "1r1c1").click_on("4 5 6").sees("another digit");
        assert_eq!(driver.value("r1c1"), Some(4));
        assert_eq!(driver.click_on("Erase").value("r1c1"), None);
    }
}

#[test]
fn enter_goes_on_through_a_hint_and_plays_it_only_once_it_has_been_shown() {
    let mut driver = Driver::playing(EASY, "");
    let open = driver.game().position().open().len();
    driver.keys("H enter").sees("Look").keys(",").sees("Can you find it?").read_on_to("Enter play it");
    assert_eq!(driver.game().position().open().len(), open);
    assert_eq!(driver.keys("enter").game().position().open().len(), open - 1);
}

#[test]
fn a_player_with_no_notes_gets_the_next_digit_and_no_notes() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    let givens = driver.game().start().givens_only().to_string();
    driver.send(Event::Paste(givens));
    let mut has_argued = false;
    while !has_argued {
        let open = driver.game().position().open().len();
        has_argued = driver.keys("H").sees("another digit").pane().contains("medium");
        let position = driver.keys("A").game().position();
        assert!(
            position.open().len() == open - 1 && position.open().iter().all(|cell| position.notes(cell).is_empty())
        );
    }
}

#[test]
fn a_long_argument_advises_notes_and_gives_way_to_them() {
    let mut driver = Driver::playing(POINTING, "");
    assert!(!driver.keys("H").sees("start writing notes").pane().contains("Can you find it?"));
    driver.keys("a").sees("H hint").keys("H").sees("Pointing").sees("Can you find it?");
}

#[test]
fn a_target_chosen_by_looking_ahead_is_given_and_not_asked_for() {
    let off: Vec<_> =
        (TechniqueSet::ALL - basics() - TechniqueSet::of(Technique::ForcingNet)).iter().map(Technique::id).collect();
    let mut driver = Driver::playing(SUE_DE_COQ, &format!("hints.off = {off:?}"));
    assert!(!driver.keys("H").sees("not expected to find").pane().contains("Can you find it?"));
    driver.keys("enter").sees("by looking ahead").sees("is worth");
}

#[test]
fn a_hint_asks_before_it_costs_a_goals_credit() {
    let technique = Technique::SueDeCoq;
    let mut driver = Driver::playing(SUE_DE_COQ, &only(technique));
    let givens = driver.game().start().to_string();
    [Done::Goal { technique }, Done::Puzzle { technique, givens }]
        .into_iter()
        .for_each(|it| driver.session.app.cx.record(it));
    let is_at_stake = |driver: &mut Driver| driver.cx().goal_at_stake(driver.game());
    assert!(is_at_stake(driver.keys("H H").sees("will not count toward your goal")));
    assert!(!is_at_stake(driver.keys("H")));
}

#[test]
fn new_techniques_and_words_are_marked_until_they_are_known() {
    let mut driver = Driver::playing(POINTING, "");
    driver.keys("a H").sees("New to you").keys("esc");
    driver.session.app.cx.record(Done::Placed { technique: Technique::Pointing });
    assert!(!driver.keys("H").sees("Pointing").pane().contains("New to you"));

    let mut driver = Driver::playing(SUE_DE_COQ, &only(Technique::WxyzWing));
    let mut read = || (0..20).map(|_| driver.keys("H").pane()).collect::<String>();
    assert!(read().contains("sees: "));
}

#[test]
fn shorthand_waits_until_it_is_asked_for() {
    let mut driver = Driver::playing(SUE_DE_COQ, &only(Technique::WxyzWing));
    assert!(!driver.keys("H").read_on_to("Enter play it").pane().contains("=>"));
    driver.keys("<shorthand>").read_on_to("=>");
}

#[test]
fn the_removals_that_crack_a_puzzle_count_as_help() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    driver.keys("<cracks>").sees("remain").keys("e").sees("Build a chain");
    assert_eq!(driver.game().hints_taken(), 1);
}

#[test]
fn hints_alone_finish_a_puzzle() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    for _ in 0..150 {
        if !driver.game().is_finished() {
            driver.keys("H A");
        }
    }
    driver.sees("Solved");
}

#[test]
fn a_mistake_is_told_then_located_then_rewound() {
    let mut driver = Driver::playing(EASY, "");
    driver.keys("4 right 1 n down down 2 H").sees("A mistake");
    assert!(!driver.pane().contains("r1c2"));
    driver.keys("H").sees("r1c2 holds a wrong digit").keys("enter");
    assert_eq!((driver.value("r1c1"), driver.value("r1c2")), (Some(4), None));
}

#[test]
fn a_search_never_blocks_keys_and_can_be_cancelled() {
    let mut driver = Driver::playing(EASY, "");
    driver.holds_jobs = true;
    driver.keys("4 H").sees("Looking for").keys("right 8").sees("Looking for").keys("esc").run_jobs();
    assert!(driver.value("r1c2") == Some(8) && driver.game().hints_taken() == 0 && !driver.pane().contains("Looking"));
    let open = driver.game().position().open().len();
    driver.keys("H A").run_jobs();
    assert_eq!(driver.game().position().open().len(), open - 1, "keys pressed early act on the hint when it comes");
}

#[test]
fn the_next_hint_is_ready_before_it_is_asked_for() {
    let mut driver = Driver::playing(SUE_DE_COQ, "");
    driver.keys("H").holds_jobs = true;
    assert_eq!(driver.keys("A H").game().hints_taken(), 2);
}

#[test]
fn techniques_that_are_off_are_offered_when_the_rest_find_nothing() {
    let mut driver = Driver::playing(EASY, &only(Technique::FullHouse));
    driver.keys("H").sees("No step found").keys("enter").sees("Hidden Single");
    driver
        .keys("esc H")
        .sees("No step found")
        .keys("<techniques> :")
        .typing("all of them")
        .keys("enter esc")
        .sees("Hidden Single");
}

#[test]
fn several_solutions_bring_a_warning_and_the_reason_for_no_bug() {
    let mut driver = Driver::playing(THREE_SOLUTIONS, "");
    driver.sees("several solutions").keys("H").sees("It looks like a BUG+1, but that assumes one solution");
}

fn up_to(hardest: Technique) -> String {
    let others: Vec<_> = (TechniqueSet::ALL - TechniqueSet::up_to(hardest)).iter().map(Technique::id).collect();
    format!("hints.off = {others:?}")
}

/// A position with no basic step, whose route has two key moves or more and does not open with the easiest step.
fn needing_a_route() -> (String, Route) {
    let solver = Solver::standard();
    let starts = (0..)
        .filter_map(|seed| solver.path(minimal(Seed::new(seed))).find(|(_, step)| !basics().contains(step.technique)));
    let routed = starts.filter(|(_, step)| step.technique.level() == Level::Hard).find_map(|(board, easiest)| {
        let route = Route::of_tutor(&solver, &board, Preference::new(TechniqueSet::ALL, None))?;
        let is_other = route.moves()[0].step.technique.difficulty() > easiest.technique.difficulty();
        (is_other && route.moves().len() > 1).then(|| (library::write(&board), route))
    });
    routed.unwrap()
}

/// A player who knows every technique.
fn expert(position: &str, settings: &str) -> Driver {
    let mut driver = Driver::new(settings);
    let cx = &mut driver.send(Event::Wake).session.app.cx;
    for &technique in Technique::ALL {
        cx.learner.progress.note(&Record { at: cx.wall_time, event: Done::Placed { technique } });
    }
    driver.send(Event::Paste(position.into()));
    driver
}

#[test]
fn hints_give_the_key_moves_of_one_route_and_say_what_they_open() {
    let (position, route) = needing_a_route();
    let mut driver = expert(&position, "");
    driver.keys("H").sees("the first of").sees("An easier step exists").keys("H").sees("Show that r");
    assert_eq!(
        driver.game().events().last().map(|event| &event.action),
        Some(&Played::Hint { technique: Some(route.moves()[0].step.technique), depth: HintDepth::Goal })
    );
    let mut opened = false;
    while !driver.game().is_finished() {
        opened |= driver.keys("esc H").pane().contains("This is the last key move. After it, only");
        driver.keys("A");
    }
    let applied = driver.game().events().iter().filter_map(|event| match event.action {
        Played::Move { kind: MoveKind::Hint(technique), .. } => Some(technique).filter(|&it| !basics().contains(it)),
        _ => None,
    });
    assert!(opened && applied.eq(route.moves().iter().map(|taken| taken.step.technique)));
    assert!(driver.jobs.is_empty() && driver.session.app.next_change().is_none());
    driver.keys("<review>").sees("!");
}

#[test]
fn a_setting_restores_easiest_first_and_the_path_shows_either() {
    let (position, route) = needing_a_route();
    let mut driver = expert(&position, "hints.easiest-first = true");
    driver
        .keys("H")
        .sees("the easiest way on")
        .keys("esc <solution-path>")
        .sees("Easiest first")
        .keys("tab")
        .sees("The tutor's route");
    driver.sees(&format!("{} beyond basics", capital(count(route.moves().len(), "step"))));
    driver.keys("tab").sees("The least to read").sees("to the solution");
}

#[test]
fn a_path_folds_the_basics_between_its_key_moves() {
    let (position, route) = needing_a_route();
    let (last, mut driver) = (route.moves().last().unwrap(), expert(&position, ""));
    driver.keys("<solution-path> up").sees("o unfold");
    assert!(driver.pane().contains(" singles") || driver.pane().contains(" basic steps"), "{}", driver.screen());
    driver.keys("o").sees("1 cell").keys("o left").sees(last.step.technique.name()).sees("✓ Only").keys("enter");
    assert_eq!((driver.game().position().board(), driver.game().hints_taken()), (last.board, 1));
    driver.keys(", , , ,").sees("the step that you chose");
}

#[test]
fn the_route_is_kept_by_a_player_who_makes_its_moves_by_hand() {
    let (position, route) = needing_a_route();
    let mut driver = expert(&position, "");
    driver.keys("a H").sees("the first of");
    for gone in route.moves()[0].step.eliminations.iter() {
        driver.mouse(Gesture::RightClick, &gone.to_string());
    }
    driver.sees("done! next hint");
    while driver.keys("H").pane().contains("the easiest way on") {
        driver.keys("A");
    }
    driver.sees(route.moves()[1].step.technique.name());
    assert!(["the second of", "the last key move"].iter().any(|place| driver.pane().contains(place)));
}

#[test]
fn a_newcomer_is_spared_the_rare_technique_that_an_expert_is_given() {
    let (position, route) = needing_a_route();
    let name = route.moves()[0].step.technique.name();
    expert(&position, "").keys("H").sees(name);
    assert!(!Driver::playing(&position, "").keys("H").sees("New to you").pane().contains(name));
}

#[test]
fn a_hunt_is_for_the_key_move_on_show() {
    let (position, route) = needing_a_route();
    let mut driver = expert(&position, "");
    driver
        .keys("H")
        .sees("help me find it")
        .keys("<hunt>")
        .sees("Help me find it")
        .sees(route.moves()[0].step.technique.name());
}

#[test]
fn looking_ahead_ends_and_goes_idle_with_the_singles_off() {
    let nearly_full = "53.67.9.267.19534..98..256.85976...342.853..17..924..6.61.3.28.2..419635.45.8..79";
    // The driver runs each task to its end, and then those that its end has started.
    let mut driver = Driver::playing(nearly_full, "hints.off = ['full-house', 'hidden-single', 'naked-single']");
    driver.holds_jobs = true;
    assert!(
        driver.wait(5).keys("right <pause>").wait(5).keys("enter H").jobs.is_empty()
            && !driver.pane().contains("Looking")
    );
}

#[test]
fn an_entry_that_leaves_none_of_several_solutions_is_located() {
    let start = crate::testing::board(EASY.replacen("6384", "....", 1).as_str());
    let leaves_none = |entry: &Candidate| {
        let mut after = start;
        after.place(*entry);
        search::count(&after, 1) == 0
    };
    let wrong = start.live().iter().find(leaves_none).unwrap();
    let mut driver = Driver::playing(&start.to_string(), &up_to(Technique::NakedSingle));
    driver.sees("several solutions").mouse(Gesture::Click, &wrong.to_string()).keys(&format!("{} H H", wrong.digit));
    driver.sees(&format!("{} holds a wrong digit", wrong.cell));
}

#[test]
fn the_easiest_step_is_offered_while_the_route_is_not_ready() {
    let mut driver = Driver::new("");
    driver.holds_jobs = true;
    driver.send(Event::Paste(needing_a_route().0));
    while driver.session.app.game().is_none() {
        driver.run_jobs();
    }
    // The first round of jobs finds that a route is needed. The search for it is then put aside.
    let route_search = std::mem::take(&mut driver.run_jobs().jobs);
    driver.holds_jobs = false;
    driver.keys("H").sees("Looking for");
    assert!(driver.session.app.next_change().is_some_and(|next| next.as_millis() <= 150));
    driver.wait(1).sees("The key move is not ready yet").keys("enter").sees("the easiest way on");
    driver.jobs = route_search;
    driver.run_jobs().keys("esc H").sees("key move");
}

#[test]
fn the_list_of_steps_groups_filters_and_sorts() {
    let mut driver = Driver::playing(POINTING, &up_to(Technique::XChain));
    driver
        .keys("<all-steps>")
        .sees("Lightest first")
        .keys("f")
        .typing("r5c9 5 point")
        .keys("enter")
        .sees("1 result")
        .sees("r56c9<>5");
    assert_eq!(driver.slot("5r5c9".parse().unwrap()).bg, driver.cx().theme.color(Slot::Ink(Role::Eliminate)));
    driver
        .keys("esc 5")
        .mouse(Gesture::Click, "5r5c9")
        .sees("Only: 5 r5c9")
        .sees("way 1/")
        .keys("right")
        .sees("way 2/");
    driver.keys("esc s").sees("Furthest first").keys("H").sees("1/").keys("esc enter").sees("A play it");
    assert_eq!(driver.game().hints_taken(), 1);
}

#[test]
fn the_list_of_steps_narrows_to_those_that_finish() {
    let last = needing_a_route().1.moves().last().unwrap().clone();
    let mut driver = Driver::playing(&library::write(&last.board), &up_to(last.step.technique));
    driver
        .keys("<all-steps> tab")
        .sees("Only: finishes")
        .sees("✓ Only")
        .keys("enter A <play-on>")
        .typing("hidden triple")
        .keys("enter")
        .sees("Solved");
}

#[test]
fn a_path_is_previewed_and_jumped_along() {
    let mut driver = Driver::playing(EASY, "");
    let open = driver.game().position().open().len();
    driver.keys("<solution-path>").sees(&format!("{open} steps to the solution")).keys("down down down enter");
    assert_eq!(driver.game().position().open().len(), open - 3);
    driver.keys("esc <play-on> enter").sees("Solved");
}

#[test]
fn long_frames_are_paged_and_lemmas_open_one_at_a_time() {
    let driver = Driver::new("");
    let (cx, pane) = (driver.cx(), driver.layout().pane);
    let frame = |text: &str, lemma| Frame { text: text.into(), lemma, ..Frame::default() };
    let words: Vec<_> = (0..300).map(|number| format!("w{number}.")).collect();
    let lemma = vec![frame("outer", vec![frame("inner", Vec::new())])];
    let mut walk = ProofWalk::new("Net", vec![frame(&words.join(" "), Vec::new()), frame("claim", lemma)], None);
    let shown = |walk: &ProofWalk| {
        let mut buffer = ratatui::buffer::Buffer::empty(pane);
        walk.draw(cx, &mut Canvas::new(&mut buffer, &cx.theme, None), pane);
        buffer.content.iter().map(|cell| cell.symbol()).collect::<String>()
    };
    let mut read = shown(&walk);
    while walk.forward(cx, pane) {
        read += &shown(&walk);
    }
    assert!(words.iter().all(|word| read.contains(word)) && !read.contains("outer"));
    assert!(walk.toggle_lemma() && shown(&walk).contains("outer") && !shown(&walk).contains("inner"));
    assert!(walk.toggle_lemma() && shown(&walk).contains("2›1›1/1"));
    assert!(walk.forward(cx, pane) && walk.forward(cx, pane) && shown(&walk).contains("claim"));
}
