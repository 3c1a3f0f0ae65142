//! The words over a picture.

use super::{PathKind, Paths, Scene, Subject};
use crate::board::Route;
use crate::words::{brief_count, counted, length};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    /// Short facts for the line under the title.
    pub details: Vec<String>,
}

impl Scene {
    pub fn caption(&self) -> Caption {
        let mut caption = match &self.subject {
            Subject::Paths(paths) => self.paths_caption(paths),
            Subject::Route(route) => self.route_caption(route),
        };
        caption.details.push(self.board_phrase());
        caption
    }

    pub fn knight_graph_caption(&self) -> Caption {
        let board = &self.board;
        let move_ends: usize = board.squares().map(|square| board.moves_from(square).count()).sum();
        let details = vec![
            counted(board.open_count(), "square"),
            counted(move_ends / 2, "move"),
            self.board_phrase(),
        ];
        Caption { title: "The knight graph".to_owned(), details }
    }

    /// "8×8 board with 2 blocked squares".
    pub fn board_phrase(&self) -> String {
        let size = self.board.size();
        let board = format!("{}×{} board", size.files(), size.ranks());
        match self.board.blocked().len() {
            0 => board,
            blocked => format!("{board} with {}", counted(blocked, "blocked square")),
        }
    }

    /// " from a1 to h8".
    fn ends_phrase(&self) -> String {
        self.ends().map_or_else(String::new, |(from, to)| {
            format!(" from {} to {}", self.notation.name(from), self.notation.name(to))
        })
    }

    fn paths_caption(&self, paths: &Paths) -> Caption {
        let graph = &paths.graph;
        let noun = if paths.are_shortest() { "shortest path" } else { "simple path" };
        let count = brief_count(&graph.paths);
        let (all, ends) = (counted(&count, noun), self.ends_phrase());
        let mut title = match &paths.kind {
            PathKind::Shortest | PathKind::Simple { complete: true } => format!("{all}{ends}"),
            PathKind::Through(square) => {
                format!("{all}{ends} through {}", self.notation.name(*square))
            }
            PathKind::Simple { complete: false } if count == "1" => {
                format!("The first {noun}{ends}")
            }
            PathKind::Simple { complete: false } => format!("The first {all}{ends}"),
            PathKind::Selection { of: Some(total), .. } => {
                format!("{count} of {}{ends}", counted(brief_count(total), noun))
            }
            PathKind::Selection { of: None, .. } => format!("{count} of the {noun}s{ends}"),
        };
        let (fewest, most) = (graph.fewest_moves, graph.most_moves);
        let lengths = if fewest != most {
            format!("{fewest} to {most} moves ({} to {} squares)", fewest + 1, most + 1)
        } else if count == "1" {
            length(most)
        } else {
            format!("{} each", length(most))
        };
        title[..1].make_ascii_uppercase();
        Caption { title, details: vec![lengths] }
    }

    fn route_caption(&self, route: &Route) -> Caption {
        let kind = match (route.is_closed_tour(), route.is_tour()) {
            (true, _) => "A closed knight's tour",
            (false, true) => "A knight's tour",
            (false, false) => "A knight's route",
        };
        let mut details = vec![length(route.moves())];
        if !route.is_tour() {
            let left = self.board.open_count() - route.squares().len();
            details.push(format!("{} not visited", counted(left, "square")));
        }
        Caption { title: format!("{kind}{}", self.ends_phrase()), details }
    }
}
