//! What only the program in `tools/` needs. It is offered to no one else, and may change in any release.

pub use crate::players::expert::training::{
    Budget, CALIBRATION_INPUTS, Contender, Net, NetError, SearchSize, Trainer, TrainingConfig, TrainingGame,
    TrialPosition, TrialResult, UNFITTED, first_setback, read_net,
};
pub use crate::solve::klondike_tuning::KlondikeWeights;
pub use crate::solve::spider_tuning::{
    BeamOutcome, STAGES, ShortWeights, SpiderWeights, run_beam, short_win_gradient,
};
