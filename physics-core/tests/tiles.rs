//! Solids that are made of tiles, gaps that a body only just fits, and what an event names.

mod common;

use common::*;
use physics_core::{Body, DVec2, EventKind, Face, Facing, Forces, Rect, Shape, World, dvec2};
use proptest::prelude::*;

const CAT: Shape = Shape::Box { size: dvec2(16.0, 16.0) };

fn rect(min: [f64; 2], max: [f64; 2]) -> Rect {
    Rect::new(min.into(), max.into())
}

fn with_blocks(world: World, blocks: &[Rect]) -> World {
    blocks.iter().copied().fold(world, World::block)
}

/// A floor, and a column of tiles of 20 that a cat at x = 0 is flush against.
fn tower(from_the_top: bool) -> World {
    let tile = |row| rect([16.0, 20.0 * f64::from(row)], [36.0, 20.0 * f64::from(row + 1)]);
    let mut tiles: Vec<Rect> = (0..20).map(tile).collect();
    if from_the_top {
        tiles.reverse();
    }
    with_blocks(World::new(CAT, gravity(1000.0)).wall(FLOOR).restitution(0.0), &tiles)
}

#[test]
fn a_box_falls_and_jumps_along_a_wall_of_tiles() {
    for world in [tower(false), tower(true)] {
        for rate in RATES {
            assert_eq!(
                run(&world, body([0.0, 110.0], [0.0; 2]), 1.0, rate).0,
                Body::at(DVec2::ZERO)
            );
            let (_, events) = run(&world, body([0.0; 2], [0.0, 300.0]), 1.0, rate);
            assert_near(of_kind(EventKind::Peak, &events)[0].position.y, 45.0, 1e-9);
        }
    }
}

#[test]
fn a_body_falls_through_a_gap_that_is_exactly_as_wide() {
    let (left, right) = (rect([-50.0, -20.0], [0.0, 0.0]), rect([16.0, -20.0], [50.0, 0.0]));
    for (shape, x) in [(CAT, 0.0), (Shape::Circle { radius: 8.0 }, 8.0)] {
        for sideways in [0.0, 300.0, -300.0] {
            let air = World::new(shape, Forces::new().gravity(dvec2(0.0, -1000.0)));
            let shaft = air.clone().wall(Face::new(Facing::PlusX, 0.0)).block(right);
            for world in [with_blocks(air, &[left, right]), shaft] {
                for rate in RATES {
                    let mut cat = body([x, 20.0], [0.0; 2]);
                    for dt in steps(0.5, rate) {
                        // It leans on one side only once it is in the gap.
                        let is_in = (-5.0..-1.0).contains(&cat.position.y) && rate > 1000;
                        cat.add_force(dvec2(if is_in { sideways } else { 0.0 }, 0.0));
                        world.step(&mut cat, dt);
                    }
                    assert_same_motion(&cat, &body([x, -105.0], [0.0, -500.0]), 1e-9);
                }
            }
        }
    }
}

#[test]
fn an_edge_with_nothing_across_from_it_catches_a_box() {
    let world = World::new(CAT, gravity(1000.0)).block(rect([30.0, -5.0], [130.0, 0.0]));
    for x in [14.0, 130.0] {
        let (cat, _) = run(&world.clone().restitution(0.0), body([x, 20.0], [0.0; 2]), 0.5, 60);
        assert_eq!(cat, body([x, 0.0], [0.0; 2]));
    }
}

#[test]
fn a_box_slides_into_a_tunnel_of_its_own_height_and_over_a_gap_of_its_own_width() {
    let blocks = [
        rect([-99.0, -9.0], [30.0, 0.0]),
        rect([46.0, -9.0], [999.0, 0.0]),
        rect([70.0, 16.0], [999.0, 30.0]),
    ];
    let world = with_blocks(World::new(CAT, gravity(1000.0)), &blocks);
    for rate in RATES {
        let (cat, events) = run(&world, body([0.0; 2], [120.0, 0.0]), 1.0, rate);
        assert_same_motion(&cat, &body([120.0, 0.0], [120.0, 0.0]), 1e-9);
        assert_eq!(events, []);
    }
}

#[test]
fn a_gap_still_fits_when_its_sides_are_rounded() {
    for (size, column) in
        [0.1, 0.3, 0.7].into_iter().flat_map(|size| (1..30).map(move |n| (size, n)))
    {
        let x = |offset: i32| size * f64::from(column + offset);
        let side = |offset| rect([x(offset), -9.0], [x(offset) + size, 0.0]);
        let air = World::new(Shape::Box { size: DVec2::splat(size) }, gravity(10.0));
        let world = with_blocks(air, &[side(-1), side(1)]);

        let (wedged, events) = run(&world, body([x(0), -1.0], [1.0, 0.0]), 0.5, 60);
        assert_same_motion(&wedged, &body([x(0), -2.25], [0.0, -5.0]), 1e-9);
        assert_eq!(bounces(&events).len(), 1);
        let (dropped, _) = run(&world, body([x(0), 0.5], [0.0; 2]), 0.5, 60);
        assert_near(dropped.position.y, -0.75, 1e-9);
    }
}

#[test]
fn a_body_that_rattles_in_next_to_no_room_stops_rattling_and_falls_on() {
    for play in [1e-9, 1e-7, 0.0, -1e-3] {
        let world =
            World::new(CAT, gravity(10.0)).walls_around(rect([0.0, -99.0], [16.0 + play, 99.0]));
        let (cat, events) = run(&world, body([0.0, -1.0], [1.0, 0.0]), 0.5, 60);
        assert_near(cat.position.y, -2.25, 1e-9);
        assert_eq!(cat.velocity.x, 0.0);
        assert!(events.len() < 11_000, "{} events", events.len());
    }
}

#[test]
fn a_body_that_has_a_little_room_bounces_on_however_long_the_step() {
    let world = World::new(CAT, Forces::new()).walls_around(rect([0.0, -99.0], [16.0001, 99.0]));
    let mut cat = body([0.00005, 0.0], [1.0, 0.0]);
    assert_eq!(world.step(&mut cat, 2.0).len(), 20_000);
    assert_eq!(cat.velocity.x, 1.0);
}

#[test]
fn a_bounce_names_the_solid_and_its_normal() {
    let bricks = [rect([0.0, 10.0], [10.0, 12.0]), rect([10.0, 10.0], [20.0, 12.0])];
    let court = World::new(Shape::Circle { radius: 1.0 }, Forces::new()).wall(FLOOR);
    let world = with_blocks(court, &bricks);
    // Near the seam the ball is under both bricks, and hits the one that is above its centre.
    for (x, brick) in [(5.0, 1), (9.9, 1), (10.1, 2), (15.0, 2)] {
        let events = world.step(&mut body([x, 5.0], [0.0, 10.0]), 1.5);
        let told: Vec<_> = events.iter().map(|event| (event.solid, event.normal)).collect();
        assert_eq!(told, [(Some(brick), DVec2::NEG_Y), (Some(0), DVec2::Y)]);
    }
    let side = world.step(&mut body([30.0, 11.0], [-10.0, 0.0]), 1.0)[0];
    assert_eq!((side.solid, side.normal), (Some(2), DVec2::X));
    let peak = ground(gravity(G), 1.0).step(&mut body([0.0; 2], [0.0, 5.0]), 0.6)[0];
    assert_eq!((peak.kind, peak.solid, peak.normal), (EventKind::Peak, None, DVec2::ZERO));
}

/// A floor, a ceiling and two walls, with a ledge and a pillar between them.
const WHOLE: [Rect; 6] = [
    Rect::new(dvec2(-12.0, -12.0), dvec2(12.0, -8.0)),
    Rect::new(dvec2(-12.0, 8.0), dvec2(12.0, 12.0)),
    Rect::new(dvec2(-12.0, -8.0), dvec2(-8.0, 8.0)),
    Rect::new(dvec2(8.0, -8.0), dvec2(12.0, 8.0)),
    Rect::new(dvec2(-6.0, 0.0), dvec2(0.0, 4.0)),
    Rect::new(dvec2(2.0, -8.0), dvec2(6.0, -2.0)),
];

/// `WHOLE`, with one tile after another cut in two, and then shuffled.
fn tilings() -> impl Strategy<Value = Vec<Rect>> {
    let share = prop_oneof![Just(0.5), 0.1..0.9];
    let cuts = prop::collection::vec((any::<prop::sample::Index>(), 0..2_usize, share), 1..40);
    let tiles = cuts.prop_map(|cuts| {
        let mut tiles = WHOLE.to_vec();
        for (which, axis, share) in cuts {
            let index = which.index(tiles.len());
            let mut other = tiles[index];
            other.min[axis] += share * other.size()[axis];
            tiles[index].max[axis] = other.min[axis];
            tiles.push(other);
        }
        tiles
    });
    tiles.prop_shuffle()
}

/// Often whole numbers and often 0, so that a body is flush with faces and meets seams head-on.
fn round_or_not(high: i32) -> impl Strategy<Value = DVec2> {
    let part = || {
        let any = -f64::from(high)..f64::from(high);
        prop_oneof![2 => (-high..=high).prop_map(f64::from), 1 => Just(0.0), 1 => any]
    };
    (part(), part()).prop_map(|(x, y)| dvec2(x, y))
}

fn shapes() -> impl Strategy<Value = Shape> {
    let boxes = [[2.0, 2.0], [1.0, 4.0], [0.0, 2.0]].map(|size| Shape::Box { size: size.into() });
    prop::sample::select([&[Shape::Point, Shape::Circle { radius: 1.0 }], &boxes[..]].concat())
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn any_tiles_in_any_order_give_the_motion_of_the_whole(
        tiles in tilings(), shape in shapes(), at in round_or_not(8), velocity in round_or_not(20),
        pull in round_or_not(10), e in prop::sample::select(&[0.0, 0.5, 1.0][..]),
        braking in prop::sample::select(&[0.0, 3.0][..]), rate in 1..30_u32,
    ) {
        let empty = World::new(shape, Forces::new().gravity(pull)).restitution(e).braking(braking);
        let start = Body::at(at).with_velocity(velocity);
        let (whole, _) = run(&with_blocks(empty.clone(), &WHOLE), start, 0.987, rate);
        let (tiled, _) = run(&with_blocks(empty, &tiles), start, 0.987, rate);
        assert_same_motion(&tiled, &whole, 1e-6);
    }
}

#[test]
fn a_body_put_among_tiles_leaves_them_all_by_the_shortest_way_that_is_open() {
    let tile = |i: i32| rect([0.0, f64::from(i)], [9.0, f64::from(i + 1)]);
    let pile = with_blocks(World::new(Shape::Point, Forces::new()), &[0, 1, 2, 3].map(tile));
    for (world, inside, outside) in [
        (pile.clone(), [4.0, 2.9], [4.0, 4.0]),
        (pile.clone(), [4.0, 1.0], [4.0, 0.0]),
        (pile.clone(), [8.5, 2.0], [9.0, 2.0]),
        (pile.wall(FLOOR), [4.0, 1.0], [4.0, 4.0]),
    ] {
        assert_eq!(run(&world, body(inside, [0.0; 2]), 0.1, 60).0, body(outside, [0.0; 2]));
    }
}
