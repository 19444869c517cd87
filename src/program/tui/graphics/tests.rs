use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::painter::{Frame, Screen};
use super::probe::{Ability, Probe, Window};
use super::protocol::Protocol;
use super::scene::Scene;
use super::sixel::MOST_COLORS;
use crate::engine::explain::Marks;
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell};
use crate::program::settings::{Images, Settings};
use crate::program::tui::abilities::Abilities;
use crate::program::tui::input::Target;
use crate::program::tui::theme::Theme;
use crate::program::tui::view::{BoardLayout, BoardStage, Grid, Photo, layout};

const CHARACTER: Size = Size::new(9, 19);
const XTERM: Ability =
    Ability { protocol: Protocol::Sixel(MOST_COLORS), character: CHARACTER, is_forgetful: true, has_layers: false };

fn frame(size: Size, grid: Grid) -> Frame {
    let stage = BoardStage {
        grid,
        layout: BoardLayout::of_image(layout::body(size), CHARACTER),
        photo: None,
        covers: Vec::new(),
        is_faded: false,
    };
    frame_of(size, stage)
}

fn frame_of(size: Size, stage: BoardStage) -> Frame {
    let (theme, mut text) = (Theme::new(&Settings::default(), Abilities::default()), Buffer::empty(size.into()));
    Frame { scenes: Scene::all_of(stage, XTERM, &theme, &mut text), text }
}

fn with_cursor(index: usize) -> Frame {
    let grid = Grid::of_values([None; 81], Default::default());
    frame(layout::SMALLEST, Grid { cursor: Some(Cell::at(index)), ..grid })
}

#[test]
fn the_mouse_reaches_every_candidate() {
    let pixels: Vec<_> =
        Rect::from(CHARACTER).positions().filter(|at| at.x % 8 == 0 && at.y % 6 == 0).map(Some).collect();
    for (size, pixels) in [(layout::SMALLEST, &pixels[..]), (Size::new(140, 45), &[None])] {
        let scene = frame(size, Grid::of(&Board::EMPTY, &Marks::default())).scenes.remove(0);
        let spots = scene.room.positions().flat_map(|character| pixels.iter().map(move |&pixel| (character, pixel)));
        let candidate = |(character, pixel)| match scene.target(character, pixel)? {
            Target::Cell(cell, digit) => Some(Candidate::new(cell, digit?)),
            _ => None,
        };
        let reached: CandidateSet = spots.filter_map(candidate).collect();
        let missed = (CandidateSet::ALL - reached).first();
        assert_eq!(missed, None, "at {size}");
    }
}

#[test]
fn an_image_is_square_and_as_large_as_leaves_the_pane_its_room() {
    for character in [(5, 10), (9, 19), (10, 20), (8, 24), (16, 16), (48, 10), (5, 96)].map(Size::from) {
        for size in [(80, 24), (120, 30), (140, 45), (80, 70), (300, 24), (640, 240)].map(Size::from) {
            let area = layout::body(size);
            let BoardLayout { room, pane, .. } = BoardLayout::of_image(area, character);
            let [width, height] = [(room.width, character.width), (room.height, character.height)]
                .map(|(count, pixels)| u32::from(count) * u32::from(pixels));
            let holds = area.union(room).union(pane) == area
                && room.right() < pane.x
                && (pane.width >= 25 && pane.height >= 22)
                && width.abs_diff(height) < character.width.max(character.height).into()
                && (room.height == area.height || 2 * room.width > area.width);
            assert!(holds, "{room} and {pane} at {size} with {character}");
        }
    }
}

#[test]
fn a_png_in_few_colors_is_close_to_its_image() {
    let grid = Grid { cursor: Some(Cell::at(40)), ..Grid::of(&Board::EMPTY, &Marks::default()) };
    let image = frame(layout::SMALLEST, grid).scenes[0].pixels().unwrap();
    let read = tiny_skia::Pixmap::decode_png(&super::palette::png(&image).unwrap()).unwrap();
    assert_eq!((read.width(), read.height(), read.pixel(0, 0)), (image.width(), image.height(), image.pixel(0, 0)));
    assert!(image.data().iter().zip(read.data()).all(|(drawn, read)| drawn.abs_diff(*read) <= 8));
}

#[test]
fn an_unchanged_board_sends_no_pixels_and_xterm_is_reminded_once() {
    let mut screen = Screen::default();
    let mut has_pixels = |frame| {
        let mut bytes = Vec::new();
        screen.show(frame, || &mut bytes).unwrap();
        bytes.windows(2).any(|pair| pair == b"\x1bP")
    };
    assert_eq!([0, 0, 40, 40].map(|cursor| has_pixels(with_cursor(cursor))), [true, false, true, false]);
    (0..20).for_each(|cursor| assert!(has_pixels(with_cursor(cursor))));
    assert!(screen.is_unsettled());
    screen.settle(Vec::new()).unwrap();
    assert!(!screen.is_unsettled());
}

#[test]
fn the_text_that_erases_an_image_shows_all_at_once() {
    let (mut screen, mut out) = (Screen::default(), Vec::new());
    screen.show(with_cursor(0), std::io::sink).unwrap();
    screen.show(Frame { scenes: Vec::new(), ..with_cursor(0) }, || &mut out).unwrap();
    assert!(out.starts_with(b"\x1b[?2026h") && out.ends_with(b"\x1b[?2026l"));
}

#[test]
#[cfg(unix)]
fn each_question_is_asked_once_and_only_of_a_terminal_that_can_bear_it() {
    let (mut probe, screen) = (Probe::new(|_| String::new()), layout::SMALLEST);
    assert_eq!(probe.questions(Images::Off), "");
    assert_eq!(probe.questions(Images::Auto), "\x1b[>q\x1b[16t\x1b[14t\x1b[c");
    for nonsense in
        ["\x1b[?4c", "\x1b[6;0;0t", "\x1b[6;99999999999;5t", "\x1b[?1016;0$y", "\x1b_Gi=1;EINVAL\x1b\\", "\x1b"]
    {
        probe.hear(nonsense.as_bytes(), screen);
    }
    assert_eq!((probe.questions(Images::Auto), probe.ability(Images::On)), (String::new(), None));

    for reply in ["\x1bP>|XTerm(379)\x1b\\", "\x1b[4;456;720t", "\x1b[?63;1;2;4;6c"] {
        probe.hear(reply.as_bytes(), screen);
    }
    assert_eq!((probe.ability(Images::Auto), probe.has_pixel_mouse()), (Some(XTERM), false));
    assert_eq!(probe.questions(Images::Auto), "\x1b[?1;1;0S\x1b[?1016$p");
    probe.hear(b"\x1b[?1;0;16S", screen);
    assert_eq!(probe.ability(Images::Auto).unwrap().protocol, Protocol::Sixel(16));
    probe.resize(None);
    assert_eq!(probe.questions(Images::Auto), "\x1b[16t\x1b[14t");
}

#[test]
#[cfg(unix)]
fn an_image_is_sent_only_in_a_size_that_is_known() {
    let character = |wish, measured: Option<(u16, u16)>, replies: &[&str]| {
        let mut probe = Probe::new(|_| String::new());
        probe.resize(measured.map(|pixels| Window { pixels: pixels.into(), characters: layout::SMALLEST }));
        replies.iter().chain(&["[?62;4c"]).for_each(|reply| probe.hear(reply.as_bytes(), layout::SMALLEST));
        probe.ability(wish).map(|ability| (ability.character.width, ability.character.height))
    };
    for wish in [Images::Auto, Images::On] {
        // xterm.js with characters 8, 7.5 and 7.4 pixels wide
        assert_eq!(character(wish, None, &["[6;17;8t", "[4;408;640t"]), Some((8, 17)));
        assert_eq!(character(wish, None, &["[6;17;8t", "[4;408;600t"]), None);
        assert_eq!(character(wish, None, &["[6;17;7t", "[4;408;592t"]), None);
        assert_eq!(character(wish, None, &["[4;408;600t"]), None);
        // Debian's xterm tells no size. The system's includes its border, and any scrollbar.
        for measured in [(484, 316), (499, 316)] {
            assert_eq!(character(wish, Some(measured), &["P>|XTerm(379)"]), Some((6, 13)));
        }
        for measured in [None, Some((0, 0))] {
            assert_eq!(character(wish, measured, &["P>|XTerm(379)"]), None);
        }
    }
    let iterm = ["P>|iTerm2 3.5.10", "[4;408;560t"];
    assert_eq!([Images::Auto, Images::On].map(|wish| character(wish, None, &iterm)), [None, Some((14, 34))]);
}

#[test]
fn the_lowest_sixel_ends_with_a_whole_band_and_a_whole_line() {
    let layout = BoardLayout::of_image(layout::body(layout::SMALLEST), CHARACTER);
    let (grid, room) = (Grid::of_values([None; 81], Default::default()), layout.room);
    for lines_below in 0..9 {
        let dialog = Rect::new(room.x + 20, room.bottom() - lines_below - 5, 10, 5);
        let stage = BoardStage { grid: grid.clone(), layout, photo: None, covers: vec![dialog], is_faded: true };
        let Frame { scenes, text } = frame_of(layout::SMALLEST, stage);
        for (pieces, is_first) in [(scenes[0].pieces(), true), (scenes[0].large_pieces(), false)] {
            for &piece in pieces.iter().filter(|piece| piece.bottom() == room.bottom()) {
                let patch = scenes[0].patch_for(Rect { y: piece.bottom() - 1, height: 1, ..piece }, piece);
                assert!(
                    patch.union(piece) == piece
                        && [piece, patch].iter().all(|it| (it.height * CHARACTER.height).is_multiple_of(6))
                );
            }
            for at in room.positions() {
                let is_blanked = text[at].modifier.contains(ratatui::style::Modifier::HIDDEN);
                let count = pieces.iter().filter(|piece| piece.contains(at)).count();
                assert!(
                    count == usize::from(is_blanked) || (count == 0 && !is_first && at.y + 1 == room.bottom()),
                    "{at}"
                );
                assert!(is_blanked || dialog.contains(at) || at.y + 1 == room.bottom());
            }
        }
    }
}

#[test]
fn a_photo_keeps_its_shape_and_its_thin_strokes_and_is_sent_once() {
    // One column in eight is black.
    let rgb: Vec<u8> = (0..720 * 360).flat_map(|pixel| [if pixel % 8 == 0 { 0 } else { 255 }; 3]).collect();
    assert!(Photo::new(720, 361, &rgb).is_none() && Photo::new(0, 0, &[]).is_none());
    let (photo, layout) =
        (Photo::new(720, 360, &rgb), BoardLayout::of_image(layout::body(layout::SMALLEST), CHARACTER));
    let frame = |cursor| {
        let grid = Grid { cursor: Some(Cell::at(cursor)), ..Grid::of_values([None; 81], Default::default()) };
        let photo = photo.clone().map(|photo| (photo, Rect { width: 10, height: 6, ..layout.pane }));
        frame_of(layout::SMALLEST, BoardStage { grid, layout, photo, covers: Vec::new(), is_faded: false })
    };
    let pixels = frame(0).scenes[1].pixels().unwrap();
    let red = |x, y| pixels.pixel(x, y).unwrap().red();
    assert!((1..89).all(|x| (200..240).contains(&red(x, 43)) && red(x, 47) < 40));

    let (mut screen, corner) = (Screen::default(), format!("[{};{}H\x1bP", layout.pane.y + 1, layout.pane.x + 1));
    let sends_photo = [0, 1].map(|cursor| {
        let mut bytes = Vec::new();
        screen.show(frame(cursor), || &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap().contains(&corner)
    });
    assert_eq!(sends_photo, [true, false]);
}

#[test]
fn a_patch_one_narrow_character_wide_keeps_its_flat_colors() {
    let colors = [[27, 30, 40, 255], [20, 22, 29, 255]];
    let data = colors.iter().flat_map(|color| color.repeat(6)).collect();
    let patch = tiny_skia::Pixmap::from_vec(data, tiny_skia::IntSize::from_wh(6, 2).unwrap()).unwrap();
    assert_eq!(super::palette::Reduced::of(&patch, MOST_COLORS, 16).palette.len(), 2);
}
