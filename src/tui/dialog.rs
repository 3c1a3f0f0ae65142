//! What can sit over a screen and take its keys.

use super::export_menu::ExportMenu;
use super::keys::Context;
use super::notice::Offer;
use super::prompt::Prompt;
use super::sharing::ExportJob;

pub enum Dialog {
    Prompt(Prompt),
    Confirm { job: Box<ExportJob>, names: Vec<String> },
    ExportMenu(Box<ExportMenu>),
    Help { about: Context, scroll: usize },
    Text { offer: Offer, scroll: usize },
}

impl Dialog {
    pub fn context(&self) -> Context {
        match self {
            Self::Prompt(_) => Context::Prompt,
            Self::Confirm { .. } => Context::Confirm,
            Self::ExportMenu(_) => Context::Picker,
            Self::Help { .. } | Self::Text { .. } => Context::Reader,
        }
    }
}
