//! Choosing a route by solving the game on a sample of the ways that the unknown cards can lie.
//!
//! The *cost* of a route is its own steps, and the mean length of the solver's wins after it.

use super::{Line, Route, expert, looks, within};
use crate::cards::Card;
use crate::engine::random::Random;
use crate::rules::{Family, Move, Position};
use crate::solve::{Limits, Verdict, all_ways, brief_nodes, random_ways, shorter_win, solve};
use crate::sorting::Arrange;

/// A route of more moves than this is worth a search for a shorter one.
const LONG_ROUTE: usize = 10;
/// The nodes for one way, once no way of a sample has been won.
const NODES_FOR_HARD_DEAL: u64 = 120_000;

/// How the search for a route is sized in one family of games.
#[derive(Clone, Copy)]
struct Sizes {
    /// The ways in a sample.
    ways: usize,
    /// The nodes for one way. A way that takes more counts as lost.
    nodes_a_way: u64,
    /// The most routes that are taken from the solver's wins.
    routes: usize,
    /// The length that a way without a win counts as.
    lost_length: usize,
    /// How many moves back each place is that may be gone back to, besides the first position.
    steps_back: &'static [usize],
    /// With so many of the ways won, no going back is considered.
    wins_to_stay: usize,
    /// The most moves that are spent on seeing a card before a line is left.
    longest_look: usize,
    /// The nodes for each plan of the hasty expert.
    expert_nodes: u64,
}

impl Sizes {
    /// Those of a family. They were tuned for the fewest steps, on deals from 9500001.
    fn of(family: Family) -> Self {
        match family {
            Family::Klondike => Self {
                ways: 24,
                nodes_a_way: 1_000,
                routes: 5,
                lost_length: 220,
                steps_back: &[4, 8, 16, 32, 48],
                wins_to_stay: 18,
                longest_look: 12,
                expert_nodes: 600,
            },
            Family::Spider => Self {
                ways: 3,
                nodes_a_way: 8_000,
                routes: 2,
                lost_length: 260,
                steps_back: &[15],
                wins_to_stay: 1,
                longest_look: 1,
                expert_nodes: 1_000,
            },
        }
    }
}

/// A place to play on from, and the solver's wins from there.
struct Point {
    /// How many of the moves so far stand.
    kept: usize,
    /// For each way that is won, the position with its cards named, and the win.
    wins: Vec<(Position, Vec<Move>)>,
}

/// The search for one route.
struct Sampler<'a> {
    /// The game so far.
    line: &'a Line<'a>,
    /// How much it may spend.
    sizes: Sizes,
    /// The caller's memory and stop signal.
    limits: &'a Limits,
}

/// The route of least cost, unless the solver wins on none of the ways tried.
pub(super) fn route(line: &Line<'_>, limits: &Limits) -> Option<Route> {
    let sampler = Sampler { line, sizes: Sizes::of(line.end().game().family()), limits };
    // The same knowledge always gives the same route.
    let mut random = Random::new(line.end().missing_cards().len() as u64);
    let ways = sampler.ways(&mut random);
    let Some(point) = sampler.best_point(&ways) else { return sampler.hard_route(&ways[0]) };
    if point.kept < line.len()
        && let Some(look) = sampler.cheap_look()
    {
        return Some(look);
    }
    // A route that was taken from a way's win would be flattered on that way.
    sampler.best_route(&point, &sampler.ways(&mut random))
}

impl Sampler<'_> {
    /// A sample of the ways for the unknown cards to lie, or all if there are no more.
    fn ways(&self, random: &mut Random) -> Vec<Vec<Card>> {
        let all = all_ways(self.line.end()).filter(|all| all.len() <= self.sizes.ways);
        all.unwrap_or_else(|| random_ways(self.line.end(), self.sizes.ways, random))
    }

    /// The start of a win on one `way` from as far back as can be, by a longer search than a sample can have.
    fn hard_route(&self, way: &[Card]) -> Option<Route> {
        let kept = self.line.earliest();
        let win = self.win(&self.line.position(kept).filled(way), NODES_FOR_HARD_DEAL)?;
        Some(Route::new(self.line, kept, &win)).filter(Route::makes_progress)
    }

    /// The solver's win of a position, if it soon finds one.
    fn win(&self, position: &Position, nodes: u64) -> Option<Vec<Move>> {
        let solution = solve(position, &within(self.limits, position, nodes)).ok()?;
        (solution.verdict() == Verdict::Winnable).then(|| solution.moves().to_vec())
    }

    /// The cost of so many `steps`, after which there are wins of these `lengths` on some of so many `ways`.
    fn cost(&self, steps: usize, lengths: &[usize], ways: usize) -> usize {
        steps * ways + lengths.iter().sum::<usize>() + (ways - lengths.len()) * self.sizes.lost_length
    }

    /// The position after `kept` moves, solved on each of the `ways`.
    fn point(&self, kept: usize, ways: &[Vec<Card>]) -> Point {
        let nodes = self.sizes.nodes_a_way;
        let filled = ways.iter().map(|way| self.line.position(kept).filled(way));
        let won = filled.filter_map(|position| self.win(&position, nodes).map(|win| (position, win)));
        Point { kept, wins: won.collect() }
    }

    /// The place of least cost that has a win on any of the `ways`: the position now, or an earlier one.
    fn best_point(&self, ways: &[Vec<Card>]) -> Option<Point> {
        let line = self.line;
        let mut points = vec![self.point(line.len(), ways)];
        let has_only_dealt = !line.moves().is_empty() && line.moves().iter().all(|&mv| mv == Move::Deal);
        if points[0].wins.len() < self.sizes.wins_to_stay.min(ways.len()) || has_only_dealt {
            let nearer = self.sizes.steps_back.iter().filter_map(|&steps| line.len().checked_sub(steps));
            let nearer = nearer.filter(|&kept| kept > line.earliest() && !line.restarts_for(kept));
            let first = Some(line.earliest()).filter(|&first| first < line.len());
            points.extend(nearer.chain(first).map(|kept| self.point(kept, ways)));
        }
        points.retain(|point| !point.wins.is_empty());
        let cost = |point: &Point| {
            let lengths: Vec<usize> = point.wins.iter().map(|(_, win)| win.len()).collect();
            self.cost(line.steps_back_to(point.kept), &lengths, ways.len())
        };
        points.into_iter().min_by_key(cost)
    }

    /// A few moves that show an unknown card before the line is left, so that the next try knows more.
    fn cheap_look(&self) -> Option<Route> {
        let looks = looks::at_each_place(self.line, self.line.len(), self.limits).into_iter();
        looks.min_by_key(|look| look.moves.len()).filter(|look| look.moves.len() <= self.sizes.longest_look)
    }

    /// The route from a `point` that has the least cost on these `ways`.
    fn best_route(&self, point: &Point, ways: &[Vec<Card>]) -> Option<Route> {
        let rated = self.candidates(point).into_iter().map(|route| self.rate(route, ways));
        let best = rated.min_by_key(|&(cost, _)| cost)?;
        let shortened = (best.1.moves.len() > LONG_ROUTE).then(|| self.shortened(point, &best.1)).flatten();
        let rival = shortened.map(|route| self.rate(route, ways)).filter(|rival| rival.0 < best.0);
        Some(rival.unwrap_or(best).1)
    }

    /// Different routes from a `point`: the hasty expert's, the starts of the shortest wins, and short looks.
    fn candidates(&self, point: &Point) -> Vec<Route> {
        let route = |moves: &[Move]| Route::new(self.line, point.kept, moves);
        let mut wins: Vec<&[Move]> = point.wins.iter().map(|(_, win)| &win[..]).collect();
        wins.arrange_by_key(|win| win.len());
        let mut routes: Vec<Route> = Vec::new();
        let by_expert = route(&expert::hasty_moves(self.line.position(point.kept), self.sizes.expert_nodes));
        let by_solver = wins.into_iter().take(self.sizes.routes).map(route);
        let looks = looks::at_each_place(self.line, point.kept, self.limits);
        // Of routes that cost the same, the first is taken.
        for route in [by_expert].into_iter().chain(by_solver).chain(looks).filter(Route::makes_progress) {
            if routes.iter().all(|other| (other.kept, &other.moves) != (route.kept, &route.moves)) {
                routes.push(route);
            }
        }
        routes
    }

    /// The start of a short win from a `point`, on a way whose own win starts most like the `best` route.
    fn shortened(&self, point: &Point, best: &Route) -> Option<Route> {
        let is_best =
            |(_, win): &&(Position, Vec<Move>)| Route::new(self.line, point.kept, win).moves == best.moves;
        let (position, win) = point.wins.iter().find(is_best).or(point.wins.first())?;
        let limits = within(self.limits, position, brief_nodes(position).ok()?);
        let (shorter, _) = shorter_win(position, win.clone(), &limits).ok()?;
        Some(Route::new(self.line, point.kept, &shorter)).filter(Route::makes_progress)
    }

    /// A route's cost on these `ways`, and the route with the share of them that is won.
    fn rate(&self, route: Route, ways: &[Vec<Card>]) -> (usize, Route) {
        let length_after = |way: &Vec<Card>| {
            let mut position = self.line.position(route.kept).filled(way);
            route.moves.iter().try_for_each(|&mv| position.play(mv)).ok()?;
            self.win(&position, self.sizes.nodes_a_way).map(|win| win.len())
        };
        let lengths: Vec<usize> = ways.iter().filter_map(length_after).collect();
        let share_won = Some(lengths.len() as f32 / ways.len() as f32);
        (self.cost(route.steps(self.line), &lengths, ways.len()), Route { share_won, ..route })
    }
}
