//! The `--trace` flag, which several commands share.

use mobkiln_runtime::Registry;

use super::Failure;
use crate::scenario::Tracer;

#[derive(Clone, Default, clap::Args)]
pub(super) struct Trace {
    /// Logs the events, group changes and goals of these entities, such as `@e[type=wolf]`.
    #[arg(long, value_name = "SELECTOR")]
    trace: Option<String>,
}

impl Trace {
    pub(super) fn is_on(&self) -> bool {
        self.trace.is_some()
    }

    pub(super) fn tracer(&self, registry: &'static Registry) -> Result<Option<Tracer>, Failure> {
        let tracer = self.trace.as_ref().map(|selector| Tracer::new(selector, registry));
        tracer.transpose().map_err(|cause| Failure::Usage(format!("--trace: {cause}")))
    }
}
