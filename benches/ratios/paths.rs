//! Whole searches, mobkiln's against the `pathfinding` crate's.

use std::hint::black_box;

use mobkiln_runtime::{IVec3, Registry};

use crate::routes::Course;
use crate::timing::{Comparison, compare};

pub fn measure(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let course = Course::new(registry, 0)?;
    course.check()?;
    let run = |search: fn(&Course, IVec3, IVec3) -> Option<u32>| {
        for &(from, to) in black_box(&course.journeys) {
            black_box(search(&course, from, to));
        }
    };
    let (ours, theirs) = (|| run(Course::ours), || run(Course::theirs));
    Ok(compare("the `pathfinding` crate's A*", "search", course.journeys.len(), ours, theirs))
}
