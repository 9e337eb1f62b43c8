//! The components and goals that an entity has now, shared among all entities in the same state.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use crate::components::{CollisionBox, Health, Scale, TypeFamily};
use crate::kinds::{GoalPlan, TickerPlan};
use crate::prelude::*;

/// Which groups are active, and which group supplies each kind. The first does not determine the
/// second: removing a group deletes its kinds even when another group supplied them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Makeup {
    pub entity: EntityTypeId,
    /// Sorted.
    pub groups: Vec<GroupId>,
    /// `None` is the base.
    pub sources: BTreeMap<KindId, Option<GroupId>>,
}

impl Makeup {
    pub(crate) fn base(def: &EntityDef) -> Self {
        let sources = def.base.kinds().map(|kind| (kind, None)).collect();
        Self { entity: def.id, groups: Vec::new(), sources }
    }

    /// Has a kind supplied by an active group or the base, of those that `is_heir` accepts. Gives
    /// that component, if it is one.
    pub(crate) fn uncover(
        &mut self,
        def: &EntityDef,
        kind: KindId,
        is_heir: impl Fn(Option<GroupId>) -> bool,
    ) -> Option<ComponentConfig> {
        let group = |source: Option<GroupId>| source.map_or(&def.base, |id| def.group(id));
        let mut sources = self.groups.iter().rev().copied().map(Some).chain([None]);
        let source = sources
            .find(|&source| is_heir(source) && group(source).kinds().any(|it| it == kind))?;
        self.sources.insert(kind, source);
        group(source).components.iter().map(|used| used.config).find(|it| it.kind() == kind)
    }
}

/// An entity's resolved components and goals, with what follows from them.
#[derive(Debug)]
pub struct Loadout {
    /// The entity's type.
    pub def: &'static EntityDef,
    /// Its families.
    pub families: Families,
    /// Its width and height, in blocks.
    pub size: Vec2,
    /// What the game hard-codes for it.
    pub(crate) quirks: Quirks,
    /// The ways of moving and surviving that its traits give it.
    pub(crate) traversal: crate::traits::Traversal,
    /// How it moves.
    pub(crate) motion: MotionProfile,
    pub(crate) index_mask: u64,
    /// A hash of its type, families and kinds, which groups that only change its looks leave alone.
    pub(super) likeness: u64,
    /// In the order in which they get to start.
    pub(crate) goals: Vec<GoalPlan>,
    pub(crate) tickers: Vec<TickerPlan>,
    /// The components that implement [`Component`].
    pub(crate) listeners: Vec<ComponentConfig>,
    pub(crate) makeup: Makeup,
    scale: f32,
    components: Vec<&'static ComponentUse>,
    /// Per kind, its position in `components` or `goals`.
    positions: [u16; KindId::LIMIT],
}

const ABSENT: u16 = u16::MAX;
/// The width and height of an entity without `minecraft:collision_box`.
const DEFAULT_SIZE: Vec2 = Vec2::new(0.6, 1.8);
/// Larger bodies are cut to this many blocks, since collision work grows with their volume.
pub(crate) const MAX_SIZE: f32 = 64.0;

impl Loadout {
    pub(crate) fn new(def: &'static EntityDef, makeup: Makeup, without: &[KindId]) -> Self {
        let (mut components, mut goals) = (Vec::new(), Vec::<GoalPlan>::new());
        for (&kind, &source) in &makeup.sources {
            let group = source.map_or(&def.base, |group| def.group(group));
            components.extend(group.components.iter().find(|used| used.config.kind() == kind));
            goals.extend(
                group.goals.iter().find(|used| used.config.kind() == kind).map(GoalPlan::new),
            );
        }
        if let Some(nature) = def.nature {
            for goal in &mut goals {
                goal.weigh(nature.weight(goal.kind(), &makeup.groups));
            }
        }
        goals.sort_by_key(GoalPlan::turn);

        let mut positions = [ABSENT; _];
        let component_kinds = components.iter().map(|used| used.config.kind()).zip(0..);
        for (kind, position) in component_kinds.chain(goals.iter().map(GoalPlan::kind).zip(0..)) {
            positions[kind.index()] = position;
        }
        let configs = components.iter().map(|used| used.config);
        let mut loadout = Self {
            def,
            families: Families::default(),
            size: DEFAULT_SIZE,
            scale: 1.0,
            quirks: Quirks::of(def.runtime_identifier),
            traversal: def.nature.map(|it| it.traversal(&makeup.groups)).unwrap_or_default(),
            motion: MotionProfile::default(),
            index_mask: 0,
            likeness: 0,
            goals,
            tickers: configs.clone().filter_map(TickerPlan::new).collect(),
            listeners: configs.filter(|config| config.listens()).collect(),
            makeup,
            components,
            positions,
        };
        loadout.derive(without);
        loadout
    }

    fn derive(&mut self, without: &[KindId]) {
        self.scale = self.get_or_base::<Scale>(without).map_or(1.0, |scale| scale.value);
        self.families = self.get::<TypeFamily>().map_or(Families::default(), |it| it.family);
        let size =
            self.get_or_base::<CollisionBox>(without).map(|it| Vec2::new(it.width, it.height));
        let size = size.or(self.quirks.contains(Quirks::SHELLED).then_some(Vec2::ONE));
        self.size =
            (size.unwrap_or(DEFAULT_SIZE) * self.scale()).clamp(Vec2::ZERO, Vec2::splat(MAX_SIZE));
        self.motion = MotionProfile::of(self);
        let class = match self.def.id {
            EntityTypeId::ITEM => Class::ITEM,
            EntityTypeId::XP_ORB => Class::ORB,
            _ if self.is_living() => Class::LIVING,
            _ => 0,
        };
        let pushes = if self.motion.pushes_entities() { Class::PUSHING } else { 0 };
        let listens =
            if self.has(crate::components::VibrationListener::ID) { Class::LISTENING } else { 0 };
        let classes = Class::ANY | class | pushes | listens;
        self.index_mask = self.families.iter().fold(classes, |mask, family| mask | family.mask());
        let families: Vec<_> = self.families.iter().collect();
        let kinds: Vec<_> = self.makeup.sources.keys().collect();
        self.likeness = rustc_hash::FxBuildHasher.hash_one((self.def.id, families, kinds));
    }

    /// Its `minecraft:scale`.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether it is a creature: something that takes effects and can be a target.
    pub fn is_living(&self) -> bool {
        !matches!(self.def.id, EntityTypeId::ITEM | EntityTypeId::XP_ORB)
            && !self.quirks.contains(Quirks::THROWN)
            && (self.def.id == EntityTypeId::PLAYER
                || self.families.contains(FamilyId::MOB)
                || !self.goals.is_empty()
                || self.has(Health::ID) && !self.quirks.contains(Quirks::LIFELESS))
    }

    /// Whether it has this kind of component or goal.
    #[inline]
    pub fn has(&self, kind: KindId) -> bool {
        self.positions[kind.index()] != ABSENT
    }

    /// Its component or goal of this kind.
    #[inline]
    pub fn get<T: Kind>(&self) -> Option<&'static T> {
        T::find(self)
    }

    /// Babies override sizes that no adult group restores, so those fall back to the base.
    fn get_or_base<T: ComponentKind>(&self, without: &[KindId]) -> Option<&'static T> {
        let mut base = self.def.base.components.iter().filter(|_| !without.contains(&T::ID));
        self.get().or_else(|| base.find_map(|used| T::of(used.config)))
    }

    #[inline]
    pub(crate) fn component_at(&self, kind: KindId) -> Option<ComponentConfig> {
        Some(self.components.get(usize::from(self.positions[kind.index()]))?.config)
    }

    #[inline]
    pub(crate) fn goal_at(&self, kind: KindId) -> Option<GoalConfig> {
        Some(self.goals[self.goal_position(kind)?].used.config)
    }

    #[inline]
    pub(crate) fn goal_position(&self, kind: KindId) -> Option<usize> {
        let position = usize::from(self.positions[kind.index()]);
        self.goals.get(position).filter(|goal| goal.kind() == kind).map(|_| position)
    }

    /// Its components, by name.
    pub fn components(&self) -> &[&'static ComponentUse] {
        &self.components
    }

    /// Its goals: those that pick targets first, then by priority.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = &'static GoalUse> {
        self.goals.iter().map(|goal| goal.used)
    }

    /// Its active groups.
    pub fn groups(&self) -> &[GroupId] {
        &self.makeup.groups
    }

    /// The group that supplies a kind; none for the base, or if it lacks the kind.
    pub fn source(&self, kind: KindId) -> Option<GroupId> {
        *self.makeup.sources.get(&kind)?
    }
}
