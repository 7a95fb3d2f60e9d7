//! The grid must find exactly the pairs that testing all pairs finds.

use physics_core::{Circle, DVec2, Grid, Random, Rect, dvec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn by_testing_all(circles: &[Circle]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for first in 0..circles.len() {
        for second in first + 1..circles.len() {
            if circles[first].overlaps(circles[second]) {
                pairs.push([first, second]);
            }
        }
    }
    pairs
}

/// Sorted, with any repeats left in.
fn by_grid(grid: &mut Grid, circles: &[Circle]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    grid.for_each_overlap(circles, |first, second| pairs.push([first, second]));
    pairs.sort();
    pairs
}

fn around_origin(half_side: f64) -> Rect {
    Rect::new(DVec2::splat(-half_side), DVec2::splat(half_side))
}

fn coordinate() -> impl Strategy<Value = f64> {
    prop_oneof![
        10 => -12.0..12.0,
        10 => (-24..24).prop_map(|halves| f64::from(halves) / 2.0),
        1 => (-2.0..2.0).prop_map(|near: f64| near + 1e9),
        1 => Just(-1e300),
    ]
}

fn circle() -> impl Strategy<Value = Circle> {
    let radius = prop_oneof![0.0..1.0, Just(0.0), Just(0.5), Just(1.0)];
    (coordinate(), coordinate(), radius).prop_map(|(x, y, r)| Circle::new(dvec2(x, y), r))
}

/// It may hold all of the circles, some or none.
fn area() -> impl Strategy<Value = Rect> {
    (-20.0..5.0, -20.0..5.0, 0.0..40.0, 0.0..40.0).prop_map(|(x, y, width, height)| {
        Rect::new(dvec2(x, y), dvec2(x, y) + dvec2(width, height))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn finds_exactly_the_overlapping_pairs(
        area in area(),
        sets in vec(vec(circle(), 0..200), 1..4),
    ) {
        let mut grid = Grid::new(area); // one for all sets: nothing may linger from the last
        for circles in sets {
            prop_assert_eq!(by_grid(&mut grid, &circles), by_testing_all(&circles));
        }
    }

    #[test]
    fn one_big_circle_among_small_ones(mut circles in vec(circle(), 0..200), radius in 1.0..30.0) {
        circles.push(Circle::new(dvec2(-3.0, 2.0), radius));
        let mut grid = Grid::new(around_origin(12.0));
        prop_assert_eq!(by_grid(&mut grid, &circles), by_testing_all(&circles));
    }
}

/// Cells are a diameter wide or a hair more, so these lattices put centres on their borders, and
/// the nudges put them one rounding error to either side.
#[test]
fn centres_on_cell_borders() {
    let mut random = Random::new(1);
    for diameter in [0.1, 0.3, 1.0, 7.0] {
        for pitch in [diameter, diameter * 1.000_001] {
            let area = around_origin(6.0 * pitch);
            let mut nudge =
                |x: f64| [x.next_down(), x, x.next_up()][random.between(0.0, 3.0) as usize];
            let mut circles = Vec::new();
            for row in 0..=24 {
                for column in 0..=24 {
                    let spot = area.min + dvec2(column.into(), row.into()) * pitch / 2.0;
                    circles.push(Circle::new(dvec2(nudge(spot.x), nudge(spot.y)), diameter / 2.0));
                }
            }
            assert_eq!(by_grid(&mut Grid::new(area), &circles), by_testing_all(&circles));
        }
    }
}

#[test]
fn any_area_will_do() {
    let circles = [0.0, 0.001, 5e8, 5e8, -7.0].map(|x| Circle::new(dvec2(x, -x), 0.001));
    let thin = Rect::new(dvec2(-1e15, 0.0), dvec2(1e15, 1e-9));
    // Cells as small as the circles would not fit in any memory for most of these.
    for area in [0.0, -5.0, 1e12, f64::INFINITY].map(around_origin).into_iter().chain([thin]) {
        assert_eq!(by_grid(&mut Grid::new(area), &circles), [[0, 1], [2, 3]], "{area:?}");
    }
}

#[test]
fn a_centre_that_is_not_a_number_overlaps_nothing() {
    let circles = [0.0, f64::NAN, f64::INFINITY, 1.0].map(|x| Circle::new(dvec2(x, 0.0), 1.0));
    assert_eq!(by_grid(&mut Grid::new(around_origin(5.0)), &circles), [[0, 3]]);
}
