//! Makes the manual's pictures by playing the real program: `cargo run --example pictures`. It has been run on Linux.

mod svg;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/terminal/harness/terminal.rs"]
mod terminal;
mod window;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;

use svg::Still;
use window::Window;

/// With this variable set, the example is the program itself.
const AS_PROGRAM: &str = "SUDOKU_TUTOR_PICTURES_CHILD";
/// How long a screen is waited for.
const PATIENCE: Duration = Duration::from_secs(60);

/// Positions of our generator's, each named for its easiest step.
const X_CHAIN: &str = ":0000:x:.25...1...6.+5+9+1.3+2.+1.24..+5.6+7+89+2+43+1+5.+5.+7+18...1+4+93+652+78.8.+17+9.+2+3.+9.....41.3+14+5.98.:811 619::";
const XY_WING: &str = ":0000:x:+1458+2+39+6+7.+2+3+7.51+4+8+7..+4.+1+2+5346+7+53+2+8+9+1.+3.+617+42+5+2+5+1+9+847+363.+4+1+5.+6+725+1.+2+7.38+4.7+2+3+4.+5+19:::";
const FIRST_GAME: [&str; 5] = ["play", "--level", "easy", "--seed", "1"];
/// More frames than any proof here has.
const MOST_FRAMES: usize = 12;

fn main() -> anyhow::Result<ExitCode> {
    if std::env::var_os(AS_PROGRAM).is_some() {
        return Ok(sudoku_tutor::run());
    }
    std::fs::create_dir_all(path(""))?;
    chain()?;
    stills()?;
    let mut tour = hint()?;
    tour.extend(hunt()?);
    save("tour.svg", &tour)?;
    Ok(ExitCode::SUCCESS)
}

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(name)
}

fn save(name: &str, stills: &[Still]) -> anyhow::Result<()> {
    std::fs::write(path(name), svg::film(stills)?)?;
    println!("wrote docs/pictures/{name}");
    Ok(())
}

fn chain() -> anyhow::Result<()> {
    let mut draw = Command::new(std::env::current_exe()?);
    draw.args(["draw", X_CHAIN, "--technique", "x-chain", "--caption", "--theme", "light", "--force", "--out"]);
    anyhow::ensure!(draw.arg(path("chain.png")).env(AS_PROGRAM, "1").status()?.success(), "`draw` failed");
    println!("wrote docs/pictures/chain.png");
    Ok(())
}

/// Reads a hint from the first frame of its proof to the last.
fn proof(window: &mut Window) -> Vec<Still> {
    let has_begun = (0..MOST_FRAMES).any(|_| window.press("H").shows(" 1/"));
    assert!(has_begun, "no proof came");
    let mut stills = vec![window.still("1/", 3.5)];
    while window.shows("Enter go on") && stills.len() < MOST_FRAMES {
        stills.push(window.press("H").still("play it", 2.2));
    }
    stills.last_mut().into_iter().for_each(|last| last.seconds = 4.5);
    stills
}

fn hint() -> anyhow::Result<Vec<Still>> {
    let mut stills = proof(&mut Window::with_images(&["play", X_CHAIN])?);
    // The first still is also what shows where animations do not play, so it is the finished chain.
    stills.rotate_right(1);
    stills.push(stills[0].clone());
    stills[0].seconds = 1.5;
    Ok(stills)
}

/// Finds the pivot r2c1 and the pincers r3c2 and r9c1, and strikes the 8 from r7c2.
fn hunt() -> anyhow::Result<Vec<Still>> {
    let mut window = Window::with_images(&["play", XY_WING])?;
    Ok(vec![
        window.press("mhfg21 ").still("pivot", 3.5),
        window.press("\r\rg32 ").still("pincer", 3.5),
        window.press("\r\rg91 ").still("other pincer", 3.5),
        window.press("\r\rg728").still("What goes?", 3.5),
        window.press("\r").still("r7c2", 4.0),
    ])
}

fn stills() -> anyhow::Result<()> {
    save("hint.svg", proof(&mut Window::with_images(&FIRST_GAME)?).pop().as_slice())?;
    save("lesson.svg", &[Window::with_images(&["learn", "naked-pair"])?.still("Naked Pair", 0.0)])?;
    save("hunt.svg", &[Window::with_images(&["play", XY_WING])?.press("mhfg21 \r\r").still("pincer", 0.0)])
}
