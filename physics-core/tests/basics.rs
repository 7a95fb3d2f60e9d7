//! Bodies, rectangles and random numbers, against values that are known beforehand.

use physics_core::{Body, DVec2, Random, Rect, dvec2};

#[test]
fn updating_the_velocity_uses_up_the_force() {
    let mut cart = Body::at(DVec2::ZERO).with_velocity(dvec2(1.0, 0.0)).with_mass(2.0);
    cart.add_force(dvec2(12.0, -4.0));
    for _ in 0..2 {
        cart.update_velocity(0.5);
        assert_eq!(cart.velocity, dvec2(4.0, -1.0));
    }
}

#[test]
fn rectangles_that_only_touch_do_not_overlap() {
    let tile = |corner: DVec2| Rect::new(corner, corner + 1.0);
    for way in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
        assert!(!tile(DVec2::ZERO).overlaps(tile(way)));
        assert!(tile(DVec2::ZERO).overlaps(tile(0.99 * way)));
    }
}

#[test]
fn random_numbers_are_the_top_53_bits_of_splitmix64() {
    let mut random = Random::new(0);
    for bits in [0xe220_a839_7b1d_cdaf_u64, 0x6e78_9e6a_a1b9_65f4, 0x06c4_5d18_8009_454f] {
        assert_eq!(random.between(0.0, 2.0_f64.powi(53)), (bits >> 11) as f64);
    }
}
