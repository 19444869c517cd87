//! From a picture to a hint.

use crate::harness::{Home, PUZZLE};

#[test]
fn a_blotted_cell_is_mended_and_the_game_goes_on_to_a_hint() {
    let home = Home::new();
    let file = home.path("blotted puzzle.png");
    let name = file.to_str().unwrap();
    assert!(home.print(&["draw", PUZZLE, "--no-candidates", "--width", "500", "--out", name]).status.success());
    let mut picture = image::open(&file).unwrap().into_rgb8();
    // Over the 3 in r5c5.
    for (_, _, pixel) in
        picture.enumerate_pixels_mut().filter(|&(x, y, _)| x.abs_diff(254).pow(2) + y.abs_diff(253).pow(2) < 240)
    {
        pixel.0 = [20; 3];
    }
    picture.save(&file).unwrap();
    assert!(String::from_utf8(home.print(&["check", name]).stderr).unwrap().contains("unclear in r5c5;"));

    let mut terminal = home.open(&["play", name]);
    terminal.wait_for("One cell in doubt");
    terminal.press("3");
    terminal.wait_for("One solution");
    terminal.press("\r");
    terminal.wait_until("the game", |terminal| !terminal.shows("Check the picture"));
    terminal.wait_for_cell(5, 5, "[3]");
    terminal.press("H");
    terminal.wait_for("Hidden Single");

    terminal.press(&format!("\x1b[200~'{name}' \x1b[201~"));
    terminal.wait_for("One cell in doubt");
    terminal.quit();
}
