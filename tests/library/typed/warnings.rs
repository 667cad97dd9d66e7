//! Positions that no game could reach.

use patience::notation::{visible_board, write_position};
use proptest::prelude::*;

use super::*;

#[test]
fn each_kind_of_slip_is_named_with_its_pile_in_every_format() {
    let game = game("klondike-1");
    for (from, to, warning) in [
        ("0: 8D", "0: 8D 7D", "pile 0 (the first"),
        ("1: X QD", "1: X X QD", "pile 1 (the second"),
        ("X X X 6D", "X X 6D", "the stock and the waste have 25 cards, but only 24"),
    ] {
        let text = NEW_DEAL.replace(from, to);
        for text in [written(&klondike(&text), Format::Json), text] {
            let said = warnings(&game, &text);
            assert!(said.starts_with(warning) && said.lines().count() == 1, "{said}");
        }
    }
    let from_one = relabelled(&NEW_DEAL.replace("8D", "8D 7D"), |pile| format!("{}:", pile + 1));
    assert!(
        warnings(&game, from_one)
            .starts_with("pile 1 (the first, on line 1) is not a run, as 7D lies face up on 8D")
    );
    let mirrored = relabelled(NEW_DEAL, |pile| format!("{}:", 6 - pile));
    assert!(
        warnings(&game, mirrored)
            .starts_with("pile 0 (the first, on line 7) has 6 face-down cards, but is dealt 0")
    );
}

#[test]
fn spiders_longer_piles_may_lie_anywhere_but_be_no_more() {
    let game = game("spider-1");
    let board = |depths: [usize; 10]| -> String {
        (0..10).map(|pile| format!("{pile}: {}{}S\n", "X ".repeat(depths[pile]), pile % 8 + 2)).collect()
    };
    assert_eq!(warnings(&game, board([5, 4, 4, 5, 4, 4, 5, 4, 4, 5])), "");
    assert!(warnings(&game, board([5, 5, 5, 5, 5, 4, 4, 4, 4, 3])).starts_with("pile 4 (the fifth"));
    assert!(warnings(&game, board([6, 5, 5, 4, 4, 4, 4, 4, 4, 4])).starts_with("pile 0 (the first"));
    assert!(warnings(&game, board([4, 4, 4, 4, 3, 3, 3, 3, 3, 3])).starts_with("the stock has 60 cards"));
}

#[test]
fn piles_written_as_lists_in_brackets_are_remarked_on() {
    let lists: String = PILES.lines().map(|line| line.replace(':', ": [") + "]\n").collect();
    assert!(
        warnings(&game("klondike-1"), format!("H: 2H\n{lists}")).contains("cards in brackets lie face down")
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_play_reaches_reads_back_with_no_warning(walk in random_walk(all_games())) {
        for position in walk.iter().rev().step_by(25) {
            for text in FORMATS.iter().filter_map(|&format| write_position(position, format).ok()) {
                let loaded = read_position(position.game(), &text).unwrap();
                prop_assert_eq!((loaded.position(), loaded.warnings()), (position, &[][..]), "{}", text);
            }
            let seen = visible_board(position.view()).to_string();
            let copy = read_position(position.game(), &seen).unwrap();
            prop_assert!(copy.warnings().is_empty(), "{}", seen);
            prop_assert_eq!(visible_board(copy.position().view()).to_string(), seen);
        }
    }
}
