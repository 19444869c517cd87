//! ASCII mode. The finished frame is converted, so that no screen can forget it.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or(' ', stand_in));
    }
}

pub fn stand_in(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '─' | '–' | '—' | '−' | '╌' => '-',
        '━' | '═' | '✓' => '=',
        '║' => 'I',
        '┄' | '┆' => '.',
        '╱' => '/',
        '╲' => '\\',
        '≡' => '_',
        '‖' => '"',
        '╳' => 'X',
        '╬' => '%',
        '│' | '┃' | '▌' | '▐' => '|',
        '┊' => ':',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '…' | '○' | '░' => '.',
        '◆' => '*',
        '•' | '●' => 'o',
        '▪' => '@',
        '▴' | '▲' | '↑' => '^',
        '▾' | '▼' | '↓' => 'v',
        '▸' | '►' | '›' | '→' | '⇒' => '>',
        '‹' | '◄' | '←' => '<',
        '×' | '✗' => 'x',
        '█' | '≠' => '#',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{a0}' => ' ',
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::stand_in;
    use crate::engine::explain::Role;
    use crate::program::tui::theme::cue;

    #[test]
    fn the_cues_of_roles_differ_in_ascii_too() {
        let cues: HashSet<_> = Role::ALL.map(|role| stand_in(cue(role))).into();
        assert_eq!(cues.len(), Role::ALL.len());
    }
}
