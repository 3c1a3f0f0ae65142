//! Looks for an obstacle that a person could check by eye, before any search.

use super::search::{Graph, Node, Pace};
use super::{EndRole, Ending, Obstacle};
use crate::board::{Route, Square};
use crate::solver::{Budget, GaveUp};

/// What shows from the knight's square and the end's alone.
pub fn at_the_ends(route: &Route, knight: Square, ending: Ending) -> Option<Obstacle> {
    let left = route.board().open_count() - route.squares().len();
    let is_walled_in = |square| route.free_moves_from(square).next().is_none();
    if left > 0 && is_walled_in(knight) {
        return Some(Obstacle::Stuck { knight, left });
    }
    match ending {
        Ending::Anywhere => None,
        Ending::At(end) if route.visits(end) => {
            (left > 0 || end != knight).then_some(Obstacle::EndUsedEarly { end })
        }
        Ending::At(end) => (left > 1 && is_walled_in(end)).then_some(Obstacle::NoWayToEnd { end }),
        Ending::Closed => {
            let start = route.first()?;
            (is_walled_in(start) && !route.is_closed_tour())
                .then_some(Obstacle::NoWayBack { start })
        }
    }
}

/// An unfinished route, with the graph of its free squares, the knight's, and the start if the
/// tour must return there.
pub struct Position<'a> {
    graph: &'a Graph,
    knight: Node,
    /// Where the knight must arrive last, if that is known.
    end: Option<(Node, EndRole)>,
    /// Free squares that the graph leaves out, half of each colour.
    elsewhere: usize,
}

impl<'a> Position<'a> {
    pub fn new(
        graph: &'a Graph,
        elsewhere: usize,
        [start, knight]: [Square; 2],
        ending: Ending,
    ) -> Self {
        let end = match ending {
            Ending::Anywhere => None,
            Ending::At(end) => Some((graph.node_at(end), EndRole::Chosen)),
            Ending::Closed => Some((graph.node_at(start), EndRole::Start)),
        };
        Self { graph, knight: graph.node_at(knight), end, elsewhere }
    }

    pub fn obstacle(mut self, budget: &Budget) -> Result<Option<Obstacle>, GaveUp> {
        if let Some(obstacle) = self.cut_off().or_else(|| self.dead_ends()) {
            return Ok(Some(obstacle));
        }
        let visited = self.graph.nodes().map(|node| !self.is_free(node)).collect();
        if let Some(part) = smaller_part(self.graph, visited, budget)? {
            return Ok(Some(Obstacle::Split { part }));
        }
        match self.colours() {
            None => self.overloaded(budget),
            colours => Ok(colours),
        }
    }

    fn square(&self, node: Node) -> Square {
        self.graph.squares()[node as usize]
    }

    fn is_free(&self, node: Node) -> bool {
        node != self.knight && self.end != Some((node, EndRole::Start))
    }

    fn is_end(&self, node: Node) -> bool {
        self.end.is_some_and(|(end, _)| end == node)
    }

    fn free(&self) -> impl Iterator<Item = Node> {
        self.graph.nodes().filter(|&node| self.is_free(node))
    }

    fn cut_off(&self) -> Option<Obstacle> {
        let with = |neighbours: &[Node]| {
            let node = self.free().find(|&node| self.graph.neighbours(node) == neighbours)?;
            Some(self.square(node))
        };
        let trap = || with(&[self.knight]).filter(|_| self.graph.len() > 2);
        let cut_off = with(&[]).map(|square| Obstacle::CutOff { square });
        cut_off.or_else(|| trap().map(|square| Obstacle::Trap { square }))
    }

    /// A lone dead end is no obstacle if the tour may end anywhere, but it settles where.
    fn dead_ends(&mut self) -> Option<Obstacle> {
        let is_dead_end = |&node: &Node| self.graph.degree(node) == 1 && !self.is_end(node);
        let dead_ends: Vec<Node> = self.free().filter(is_dead_end).take(2).collect();
        let square = self.square(*dead_ends.first()?);
        match (dead_ends.get(1), self.end) {
            (_, Some((_, EndRole::Start))) => Some(Obstacle::WrongDeadEnd { square, end: None }),
            (Some(&second), _) => {
                Some(Obstacle::TwoDeadEnds { first: square, second: self.square(second) })
            }
            (None, Some((end, _))) => {
                Some(Obstacle::WrongDeadEnd { square, end: Some(self.square(end)) })
            }
            (None, None) => {
                self.end = Some((dead_ends[0], EndRole::DeadEnd));
                None
            }
        }
    }

    fn colours(&self) -> Option<Obstacle> {
        let knight = self.square(self.knight);
        let left = self.free().count() + self.elsewhere;
        let dark =
            self.free().filter(|&node| self.graph.is_dark(node)).count() + self.elsewhere / 2;
        if dark != if knight.is_dark() { left / 2 } else { left.div_ceil(2) } {
            return Some(Obstacle::Colours { knight, dark, light: left - dark });
        }
        let (end, role) = self.end?;
        let (end, moves) = (self.square(end), left + usize::from(role == EndRole::Start));
        let fits = (end.is_dark() == knight.is_dark()) == moves.is_multiple_of(2);
        (!fits).then_some(Obstacle::EndColour { knight, end, moves, role })
    }

    /// How many moves the rest of the tour makes to or from the node.
    fn moves_at(&self, node: Node) -> usize {
        match usize::from(node == self.knight) + usize::from(self.is_end(node)) {
            1 => 1,
            _ => 2,
        }
    }

    fn overloaded(&self, budget: &Budget) -> Result<Option<Obstacle>, GaveUp> {
        let mut pace = Pace::new(budget);
        let ends_dark = self.graph.is_dark(self.knight) == (self.graph.len() % 2 == 1);
        let needs_every_move = |node: Node| self.graph.degree(node) == self.moves_at(node);
        for needy in self.graph.nodes().filter(|&node| needs_every_move(node)) {
            pace.step()?;
            // While the end is open, one of the dependants might be it.
            let excused = usize::from(self.end.is_none() && self.graph.is_dark(needy) == ends_dark);
            for &node in self.graph.neighbours(needy) {
                let around = self.graph.neighbours(node).iter();
                let dependants = around.filter(|&&other| needs_every_move(other));
                if dependants.clone().count() > self.moves_at(node) + excused {
                    return Ok(Some(Obstacle::Overloaded {
                        square: self.square(node),
                        dependants: dependants.map(|&other| self.square(other)).collect(),
                        is_end: self.moves_at(node) == 1,
                    }));
                }
            }
        }
        Ok(None)
    }
}

/// The smaller of the first two parts into which the unmarked squares fall, unless they are one.
pub fn smaller_part(
    graph: &Graph,
    mut marked: Vec<bool>,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    let mut pace = Pace::new(budget);
    let mut next_part = || {
        let origin = marked.iter().position(|&is_marked| !is_marked);
        origin.map(|origin| graph.flood(origin as Node, &mut marked, &mut pace)).transpose()
    };
    let (Some(first), Some(second)) = (next_part()?, next_part()?) else { return Ok(None) };
    let mut part = std::cmp::min_by_key(first, second, Vec::len);
    part.sort_unstable();
    Ok(Some(part.into_iter().map(|node| graph.squares()[node as usize]).collect()))
}
