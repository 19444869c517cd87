use super::*;
use crate::engine::explain::Role;
use crate::engine::technique::Technique;

fn problems(text: &str) -> Vec<String> {
    Settings::parse(text).unwrap_err().iter().map(|problem| format!("{}: {}", problem.line, problem.message)).collect()
}

fn action(settings: &Settings, key: &str) -> Option<Action> {
    settings.keymap.action(key.parse().unwrap())
}

#[test]
fn the_defaults_name_every_setting_and_action() {
    let settings = Settings::parse(DEFAULTS).unwrap();
    assert_eq!(settings, Settings::default());
    assert_eq!(Action::ALL.iter().find(|action| !DEFAULTS.contains(&format!("\n{} = ", action.id()))), None);
    assert!(Switch::ALL.iter().all(|switch| DEFAULTS.contains(&format!("\n{} = ", switch.place().1))));
    let names: Vec<_> = settings.theme_names().collect();
    assert_eq!(names, ["auto", "dark", "light", "color-blind", "16-color", "no-color"]);
}

#[test]
fn the_defaults_arrive_in_every_terminal_and_leave_the_digit_row_alone() {
    let settings = Settings::default();
    assert_eq!(settings.keymap.all_keys().find(|key| key.is_exotic()), None);
    // Shift with a digit on a US keyboard, and the top row of AZERTY.
    for symbol in "!&(é\"'-è_çà§".chars() {
        assert_eq!(action(&settings, &symbol.to_string()), None, "{symbol}");
    }
    // Konsole keeps Shift with an arrow for itself, and macOS Ctrl.
    for action in
        Action::ALL.iter().filter(|action| action.id().starts_with("box-") || action.id().starts_with("select"))
    {
        assert!(settings.keymap.keys(*action).any(|key| matches!(key.code, Code::Char(_))), "{action:?}");
    }
}

#[test]
fn a_players_binding_wins_over_every_default() {
    let defaults = Settings::default();
    for key in defaults.keymap.all_keys() {
        let name = key.to_string().replace("Bksp", "backspace").replace("Del", "delete").replace("Pg", "page");
        let name = name.replace("pageDn", "pagedown");
        let settings = Settings::parse(&format!("keys.pause = {name:?}")).unwrap();
        assert_eq!(settings.keymap.action(key), Some(Action::Pause), "{name}");
    }
    assert_eq!(problems("[keys]\nhint = ['q', 'ctrl+c']"), [r#"2: these keys leave none for "quit"; give it one"#]);
}

/// Each release has what it printed as its defaults, and a player's file that binds the keys which it left free.
#[test]
fn the_settings_of_every_release_open_with_every_binding_kept() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for name in ["settings-1/defaults.toml", "settings-1/own.toml", "settings-2/defaults.toml", "settings-2/own.toml"] {
        let settings = Settings::load(&fixtures.join(name)).unwrap();
        let file: toml::Table = fs::read_to_string(fixtures.join(name)).unwrap().parse().unwrap();
        for (id, keys) in file["keys"].as_table().unwrap() {
            for key in keys.as_array().map_or(std::slice::from_ref(keys), Vec::as_slice) {
                assert_eq!(action(&settings, key.as_str().unwrap()).map(Action::id), Some(id.as_str()), "{key}");
            }
        }
    }
}

#[test]
fn a_shared_key_is_lost_only_to_a_new_meaning() {
    let actions = |text| Settings::parse(text).unwrap().keymap.actions("tab".parse().unwrap()).collect::<Vec<_>>();
    assert_eq!(actions("keys.next-open = ['tab', 'f5']"), [Action::NextOpen, Action::NextPart]);
    assert_eq!(actions("keys.notes = 'tab'"), [Action::Notes]);
}

#[test]
fn no_two_actions_have_one_place_in_the_menu() {
    let places: Vec<_> = Action::ALL.iter().filter_map(|action| action.menu_place()).collect();
    assert!(places.iter().enumerate().all(|(index, place)| !places[..index].contains(place)));
    let keymap = Settings::default().keymap;
    assert_eq!(Action::ALL.iter().find(|it| it.menu_place().is_none() && keymap.keys(**it).next().is_none()), None);
}

#[test]
fn a_change_keeps_line_ends_and_a_stray_byte_gets_its_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "\u{feff}# mine\r\n[display]\r\nclock = true\r\n").unwrap();
    Change::Theme("light".into()).write(file.path()).unwrap();
    let changed = fs::read_to_string(file.path()).unwrap();
    assert_eq!(changed, "\u{feff}# mine\r\n[display]\r\nclock = true\r\ntheme = \"light\"\r\n");
    fs::write(file.path(), b"[display]\n\n# th\xe8me\n").unwrap();
    assert!(Settings::load(file.path()).unwrap_err().to_string().contains(":3: this line is not in UTF-8"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), "\n".repeat(LARGEST_FILE + 1)).unwrap();
    assert!(Settings::load(file.path()).unwrap_err().to_string().ends_with("larger than the limit of 256 KiB"));
}

#[test]
fn two_actions_can_swap_keys() {
    let settings = Settings::parse("[keys]\nhint = 'n'\nnotes = ['shift+h', 'F5', 'ctrl++']").unwrap();
    assert_eq!(action(&settings, "n"), Some(Action::Hint));
    assert!(["H", "f5", "ctrl++"].iter().all(|key| action(&settings, key) == Some(Action::Notes)));
}

#[test]
fn every_fault_gets_its_line_and_a_suggestion() {
    let text = "theme = 'dark'\n[display]\ntheme = 'ligth'\nclok = true\nascii = 1\n[keys]\nhnit = 'z'\nundo = 'f9'\n\
                redo = ['f9',\n 'entr']\n[hints]\noff = ['xwing']\n[themes.mine]\npivot-fill = 'bleu'\n[dispaly]";
    let expected = [
        r#"1: "theme" belongs under [display]"#,
        r#"3: there is no theme "ligth"; did you mean "light"?"#,
        r#"4: there is no setting "clok"; did you mean "clock"?"#,
        r#"5: "ascii" must be true or false"#,
        r#"7: there is no action "hnit"; did you mean "hint"?"#,
        r#"9: "f9" is already your key for "undo"; choose another"#,
        r#"10: there is no key "entr"; did you mean "enter"?"#,
        r#"12: there is no technique "xwing"; did you mean "x-wing"?"#,
        r#"14: there is no color "bleu"; did you mean "blue"?"#,
        r#"15: there is no section "dispaly"; did you mean "display"?"#,
    ];
    assert_eq!(problems(text), expected);
    assert!(problems("\n[play\n")[0].starts_with("2: "));
}

#[test]
fn an_own_theme_starts_from_its_base() {
    let settings = Settings::parse("display.theme = 'mine'\n[themes.mine]\nbase = 'light'\npivot-fill = 33").unwrap();
    let (mine, light) = (settings.palette("mine").unwrap(), settings.palette("light").unwrap());
    assert_eq!(mine.color(Slot::Fill(Role::Pivot)), Color::Indexed(33));
    assert_eq!(mine.color(Slot::Text), light.color(Slot::Text));
}

#[test]
fn changes_keep_the_rest_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "# mine\n[display]\ntheme = 'dark' # for now\n").unwrap();
    let mut expected = Settings::default();
    let techniques = TechniqueSet::ALL - TechniqueSet::of(Technique::XWing);
    for change in [Change::Theme("light".into()), Change::Techniques(techniques), Change::Switch(Switch::Clock, false)]
    {
        change.write(&path).unwrap();
        change.apply(&mut expected);
    }
    assert_eq!(Settings::load(&path).unwrap(), expected);
    assert!(fs::read_to_string(&path).unwrap().starts_with("# mine\n[display]\ntheme = \"light\" # for now\n"));
}

#[cfg(unix)]
#[test]
fn a_change_keeps_the_files_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::set_permissions(file.path(), fs::Permissions::from_mode(0o644)).unwrap();
    Change::Theme("light".into()).write(file.path()).unwrap();
    assert_eq!(file.path().metadata().unwrap().permissions().mode() & 0o777, 0o644);
}
