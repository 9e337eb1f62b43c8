//! An entity's controllers and timelines, outlined.

use mobkiln_runtime::Registry;
use mobkiln_runtime::baked::animation::{
    Animator, Clip, ControllerState, Play, Statement, Timeline, Track,
};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Animation {
    /// `Controller` or `Timeline`.
    pub kind: &'static str,
    /// The short names that lead to it.
    pub name: &'static str,
    pub id: &'static str,
    pub source: String,
    pub line: u32,
    /// One line per step, indented by depth.
    pub steps: Vec<String>,
}

pub(super) fn outline(registry: &Registry, animator: &Animator) -> Vec<Animation> {
    let outline = |(at, track): (usize, &Track)| {
        let mut outline = Outline { registry, tracks: animator.tracks, steps: Vec::new() };
        let root = animator.roots.iter().find(|root| usize::from(root.link) == at);
        outline.steps.extend(root.and_then(condition).map(|when| format!("plays{when}")));
        let kind = match track.clip {
            Clip::Controller(controller) => {
                controller.states.iter().for_each(|state| outline.state(state, track.links));
                "Controller"
            }
            Clip::Timeline(timeline) => {
                outline.timeline(timeline);
                "Timeline"
            }
        };
        let Track { name, id, line, .. } = *track;
        Animation { kind, name, id, source: track.source.to_string(), line, steps: outline.steps }
    };
    animator.tracks.iter().enumerate().map(outline).collect()
}

fn condition(play: &Play) -> Option<String> {
    (play.when.constant() != Some(1.0)).then(|| format!(" while {}", play.when))
}

struct Outline<'a> {
    registry: &'a Registry,
    tracks: &'a [Track],
    steps: Vec<String>,
}

impl Outline<'_> {
    fn state(&mut self, state: &ControllerState, links: &[Option<u16>]) {
        self.steps.push(format!("state {}", state.name));
        self.statements("  on entry", state.on_entry);
        for play in state.animations {
            if let Some(child) = links[usize::from(play.link)] {
                let name = self.tracks[usize::from(child)].name;
                self.steps.push(format!("  plays {name}{}", condition(play).unwrap_or_default()));
            }
        }
        self.steps
            .extend(state.transitions.iter().map(|(to, when)| format!("  to {to} if {when}")));
        self.statements("  on exit", state.on_exit);
    }

    fn timeline(&mut self, timeline: &Timeline) {
        let delays =
            [("starts after", timeline.start_delay), ("between passes", timeline.loop_delay)];
        for (label, seconds) in delays.into_iter().filter(|it| it.1.constant() != Some(0.0)) {
            self.steps.push(format!("{label}: {seconds} seconds"));
        }
        self.steps.extend(timeline.clock.map(|clock| format!("its time is {clock}")));
        for (tick, statements) in timeline.keys {
            self.statements(&format!("tick {tick}"), statements);
        }
        let then = match timeline.loops.constant() {
            Some(0.0) => "end".to_owned(),
            Some(_) => "loop".to_owned(),
            None => format!("loop if {}", timeline.loops),
        };
        self.steps.push(format!("tick {}: {then}", timeline.length_ticks));
    }

    fn statements(&mut self, label: &str, statements: &[Statement]) {
        self.steps.extend(statements.iter().map(|statement| match statement {
            Statement::Event(id) => format!("{label}: trigger {}", self.registry.events.name(id.0)),
            Statement::Command(line) => format!("{label}: run {}", line.source),
            Statement::Molang(code) => format!("{label}: {code}"),
        }));
    }
}
