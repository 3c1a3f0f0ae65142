//! `knightwalk tour`

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use super::exit::{self, Undecided, say};
use super::json::{Object, Spelling};
use super::options::{BoardOptions, Setting, TimeLimit, whole_number};
use super::output::{Format, Output, OutputOptions, put_grid};
use super::progress::watching;
use crate::board::Route;
use crate::export::Colouring;
use crate::scene::Scene;
use crate::solver::count_tours;
use crate::solver::tour::method::{self, Quadrant, System};
use crate::solver::tour::{Tour, TourRequest};
use crate::trainer::commentary::reason_for;
use crate::words::{counted, length};

#[derive(clap::Args)]
pub struct Arguments {
    /// The start [default: the lowest-numbered square that has a tour]
    from: Option<String>,
    /// The end [default: wherever suits]
    to: Option<String>,
    /// End a knight's move from the start
    #[arg(long)]
    closed: bool,
    /// Print a line for each move, with its reason (8x8 only)
    #[arg(long)]
    explain: bool,
    /// Give a different tour
    #[arg(long, value_name = "N", value_parser = whole_number, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Print only how many tours there are; with --closed, how many cycles
    #[arg(long, conflicts_with_all = ["explain", "seed"])]
    count: bool,
    #[command(flatten)]
    time: TimeLimit,
    /// The output's format [default: grid]
    #[arg(long, help_heading = "Output", ignore_case = true, value_parser = PossibleValuesParser::new(Format::FOR_TOURS))]
    format: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
    /// What a tour's colours show [default: system on 8x8, else progress]
    #[arg(long, alias = "color", help_heading = "Pictures", value_name = "BY")]
    colour: Option<Colouring>,
}

pub fn run(arguments: &Arguments, options: &BoardOptions) -> Result<()> {
    let setting = options.setting()?;
    let request = TourRequest {
        from: setting.optional_square(arguments.from.as_ref())?,
        to: setting.optional_square(arguments.to.as_ref())?,
        closed: arguments.closed,
        seed: arguments.seed,
        numbering: setting.notation.numbering,
    };
    let format = arguments.output.format(arguments.format.as_deref(), &Format::FOR_TOURS)?;
    ensure!(
        !arguments.explain || setting.board.is_standard(),
        "--explain needs the full 8x8 board, which is what the method covers"
    );
    if let Format::Picture(picture) = format {
        ensure!(
            !arguments.count && !arguments.explain,
            "--count and --explain print text: use --format list or json"
        );
        arguments.output.check_picture(&setting.board, picture, arguments.colour)?;
    }

    let mut out = arguments.output.open()?;
    let job = Job { arguments, setting, request, format };
    match if arguments.count { job.count(&mut out) } else { job.find(&mut out) } {
        Ok(summary) => out.finish().map(|()| say(summary)),
        Err(failure) if format == Format::Json => {
            let object =
                job.object(request.closed).with(if arguments.count { "count" } else { "tour" }, ());
            object.put_reason(&failure, out).and(Err(failure))
        }
        Err(failure) => Err(failure),
    }
}

struct Job<'a> {
    arguments: &'a Arguments,
    setting: Setting,
    request: TourRequest,
    format: Format,
}

impl Job<'_> {
    fn object(&self, closed: bool) -> Object {
        let object = Object::about(&self.setting.board).with("closed", closed);
        let [from, to] = [self.request.from, self.request.to]
            .map(|square| square.map(|square| square.to_string()));
        if self.arguments.count { object.with("from", from).with("to", to) } else { object }
    }

    fn count(&self, out: &mut Output) -> Result<String> {
        let (TourRequest { from, to, closed, .. }, budget) =
            (self.request, self.arguments.time.for_search());
        let count = watching("counting", &budget, || {
            count_tours(&self.setting.board, from, to, closed, &budget)
        });
        let count = count.map_err(|why| Undecided(why, ""))?;
        if self.format == Format::Json {
            self.object(closed).with("count", count.to_string()).put(out)?;
        } else {
            out.line(&count)?;
        }
        let (count, size) = (crate::words::brief_count(count), self.setting.board.size());
        Ok(match (from, to) {
            (Some(from), Some(to)) => {
                format!("{} {} on {size}", counted(count, "tour"), self.setting.between(from, to))
            }
            _ if closed => format!(
                "{} on {size}, whatever their start or direction",
                counted(count, "closed tour")
            ),
            (Some(from), None) => format!(
                "{} from {} on {size}",
                counted(count, "tour"),
                self.setting.notation.name(from)
            ),
            _ => format!(
                "{} on {size}, counting a tour and its reverse as two",
                counted(count, "tour")
            ),
        })
    }

    fn find(&self, out: &mut Output) -> Result<String> {
        let (Setting { board, notation }, budget) =
            (&self.setting, self.arguments.time.for_search());
        let found =
            watching("searching", &budget, || method::preferred_tour(board, self.request, &budget));
        let tour = exit::answer(found, |none| none.describe(*notation))?;
        match self.format {
            Format::Json => {
                let mut object = self.object(tour.is_closed());
                if self.arguments.explain {
                    object = object.with("reasons", self.reasons(&tour)?);
                }
                object.put_open("tour", out)?;
                Spelling::array(board).put(tour.squares(), out)?;
                out.put("}\n")?;
            }
            Format::Picture(format) => {
                let scene = Scene::route(&self.route(&tour)?, *notation);
                out.put(watching("drawing", &budget, || {
                    self.arguments.output.draw(&scene, format, self.arguments.colour)
                })?)?;
            }
            _ if self.arguments.explain => self.explain(&tour, out)?,
            Format::List => Spelling::list(*notation).put(tour.squares(), out)?,
            Format::Grid => self.grid(&tour, out)?,
        }
        let kind = if tour.is_closed() { "a closed tour" } else { "an open tour" };
        Ok(format!(
            "{kind} {}: {}",
            self.setting.between(tour.first(), tour.last()),
            length(board.open_count() - 1)
        ))
    }

    fn route(&self, tour: &Tour) -> Result<Route> {
        Route::verify(&self.setting.board, tour.squares())
            .map_err(|fault| anyhow::anyhow!(fault.describe(self.setting.notation)))
    }

    fn reasons(&self, tour: &Tour) -> Result<Vec<String>> {
        let (route, end) =
            (self.route(tour)?, self.request.to.or(self.request.closed.then(|| tour.last())));
        Ok((0..=route.moves())
            .map(|number| reason_for(&route, end, number, self.setting.notation))
            .collect())
    }

    fn explain(&self, tour: &Tour, out: &mut Output) -> Result<()> {
        for (number, (square, reason)) in tour.squares().zip(self.reasons(tour)?).enumerate() {
            let (name, quadrant, system) = (
                self.setting.notation.name(square),
                Quadrant::of(square).name(),
                System::of(square).name(),
            );
            out.line(format!("{number:2}. {name:2}  {quadrant:11}  {system:13}  {reason}"))?;
        }
        Ok(())
    }

    fn grid(&self, tour: &Tour, out: &mut Output) -> Result<()> {
        let board = &self.setting.board;
        put_grid(out, board.size().ranks(), board.open_count().to_string().len(), |rank| {
            let mut numbers = vec![0; board.size().files() as usize];
            tour.number_rank(rank, &mut numbers);
            numbers.into_iter().map(|number| if number == 0 { Err(b'#') } else { Ok(number) })
        })
    }
}
