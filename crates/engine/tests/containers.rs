//! The operations of grids and slots.

use decant_engine::containers::{Direction, Fall, Grid, GridError, Line, SlotError, Slots};

fn grid(rows: &[&str]) -> Grid<char> {
    let item = |(row, col): (usize, usize)| rows[row].chars().nth(col).filter(|&item| item != '.');
    Grid::from_fn(rows.len(), rows[0].len(), item)
}

#[test]
fn a_grid_places_moves_swaps_and_removes() {
    let mut board = Grid::new(2, 3);
    board.place((0, 0), 'a').unwrap();
    board.place((1, 2), 'b').unwrap();
    board.move_item((0, 0), (0, 1)).unwrap();
    board.swap((0, 1), (1, 2)).unwrap();
    assert_eq!(board, grid(&[".b.", "..a"]));
    assert_eq!((board.remove((1, 2)), board.remove((1, 2)), board.count()), (Some('a'), None, 1));
    board.clear();
    assert!(board.is_empty() && !board.is_full());
}

#[test]
fn a_refused_operation_names_the_cell_and_changes_nothing() {
    let mut board = grid(&["ab", ".."]);
    assert_eq!(board.place((0, 1), 'c'), Err(GridError::Occupied((0, 1))));
    assert_eq!(board.place((0, 2), 'c'), Err(GridError::Outside((0, 2))));
    assert_eq!(board.move_item((1, 0), (1, 1)), Err(GridError::Empty((1, 0))));
    assert_eq!(board.move_item((0, 0), (0, 1)), Err(GridError::Occupied((0, 1))));
    assert_eq!(board.swap((0, 0), (usize::MAX, 1)), Err(GridError::Outside((usize::MAX, 1))));
    assert_eq!(board, grid(&["ab", ".."]));
    assert_eq!(GridError::Outside((0, 2)).to_string(), "row 1, column 3 is outside the grid");
}

#[test]
fn gravity_keeps_the_order_of_a_column_and_stops_at_what_stays_put() {
    let mut board = grid(&["ac", "..", "b#", "..", ".."]);
    let falls = board.apply_gravity(|&item| item != '#');
    assert_eq!(board, grid(&["..", ".c", ".#", "a.", "b."]));
    let expected = [((2, 0), (4, 0)), ((0, 0), (3, 0)), ((0, 1), (1, 1))];
    assert_eq!(falls, expected.map(|(from, to)| Fall { from, to }));
}

#[test]
fn matches_are_whole_runs_in_the_directions_asked_for() {
    let board = grid(&["aaaa", "a.a.", "#a.a", "###."]);
    let find =
        |directions| board.find_matches(3, directions, |&item| (item != '#').then_some(item));
    let row = Line { start: (0, 0), direction: Direction::Right, len: 4 };
    let diagonals = [((0, 1), Direction::DownRight), ((0, 3), Direction::DownLeft)];
    let [right, left] = diagonals.map(|(start, direction)| Line { start, direction, len: 3 });
    assert_eq!(find(Direction::ORTHOGONAL), [row]);
    assert_eq!(find(Direction::ALL), [row, right, left]);
    assert_eq!(left.cells().collect::<Vec<_>>(), [(0, 3), (1, 2), (2, 1)]);
    assert_eq!(board.full_lines(), [row, Line { direction: Direction::Down, ..row }]);
}

#[test]
fn a_grid_with_no_cells_has_nothing_to_find() {
    for mut board in [Grid::<char>::new(0, 3), Grid::new(3, 0)] {
        assert_eq!((board.rows(), board.cols(), board.get((0, 0))), (0, 0, None));
        assert!(board.full_lines().is_empty() && board.apply_gravity(|_| true).is_empty());
    }
}

#[test]
fn slots_refuse_what_they_cannot_do_and_keep_the_selection() {
    let mut slots = Slots::new(2);
    slots.place(0, 'a').unwrap();
    assert_eq!(slots.select(0), Ok(&'a'));
    assert_eq!(slots.place(0, 'b'), Err(SlotError::Occupied(0)));
    assert_eq!(slots.select(1), Err(SlotError::Empty(1)));
    assert_eq!(slots.swap(0, 2), Err(SlotError::NoSuchSlot(2)));
    assert_eq!((slots.remove(1), slots.selected(), slots.count()), (None, Some(0), 1));
    slots.deselect();
    assert_eq!(slots.selected_item(), None);
}
