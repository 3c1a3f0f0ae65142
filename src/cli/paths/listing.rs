//! Writes paths out as they come, or draws them.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value;

use super::Job;
use crate::cli::json::Spelling;
use crate::cli::output::{Format, Output};
use crate::cli::progress::watching;
use crate::deliver::{MAX_PICTURED_PATHS, PathSource, Subject};
use crate::scene::{PathKind, Scene};
use crate::solver::{Budget, GaveUp};

/// A listing that trickles is passed on at least this often.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

/// A listing that gave up part way, and has closed its own JSON object.
#[derive(Debug, thiserror::Error)]
#[error("the listing is incomplete")]
pub(super) struct CutShort;

pub(super) enum Written {
    All(u64),
    Some,
    /// With the picture's title, which says how many paths it shows.
    Drawn(String),
}

impl Job<'_> {
    pub(super) fn write(
        &self,
        mut source: PathSource,
        whole: &Subject,
        out: &mut Output,
    ) -> Result<Written> {
        let most = self.most();
        let Format::Picture(format) = self.format else {
            return self
                .list(&mut source, most, out)
                .map(|all| all.map_or(Written::Some, Written::All));
        };
        let (budget, notation, multi_arrows) =
            (self.arguments.time.for_search(), self.setting.notation, self.arguments.multi_arrows);
        let draw = |scene: Scene| {
            anyhow::Ok((self.arguments.output.draw(&scene, format, None)?, scene.caption()))
        };
        let (picture, caption) = watching("drawing", &budget, || {
            let is_all = |most: &u64| {
                self.arguments.nth.is_none()
                    && self.count.as_ref().is_some_and(|count| *count <= (*most).into())
            };
            let Some(most) = most.filter(|most| !is_all(most)) else {
                return draw(whole.scene(notation, multi_arrows, &budget)?);
            };
            ensure!(
                most <= MAX_PICTURED_PATHS as u64,
                "a picture takes a --limit of {MAX_PICTURED_PATHS} at most: lower it, or leave it out"
            );
            let (graph, _) = source.union(most as usize, &budget)?;
            let kind =
                PathKind::Selection { of: self.count.clone(), shortest: self.lengths.is_none() };
            draw(Scene::paths(whole.board(), notation, graph, kind, multi_arrows))
        })?;
        out.put(picture).map(|()| Written::Drawn(caption.title))
    }

    /// Returns how many paths there were, if the source ran dry.
    pub(super) fn list(
        &self,
        source: &mut PathSource,
        most: Option<u64>,
        out: &mut Output,
    ) -> Result<Option<u64>> {
        if self.format != Format::Json {
            return Ok(self.stream(
                source,
                most,
                Spelling::list(self.setting.notation),
                "",
                out,
            )??);
        }
        // A stream of simple paths knows its count only at its end, so there the key comes last.
        let count_last = self.count.is_none();
        let head = if count_last { self.object().without("count") } else { self.object() };
        head.put_open("paths", out)?;
        out.put("[")?;
        let listed = self.stream(source, most, Spelling::array(&self.setting.board), ",", out)?;
        out.put("]")?;
        if count_last {
            let count = listed.clone().ok().flatten().filter(|_| self.arguments.nth.is_none());
            out.put(format!(",\"count\":{}", Value::from(count.map(|count| count.to_string()))))?;
        }
        if let Err(why) = &listed {
            out.put(format!(",\"reason\":{}", Value::from(why.to_string())))?;
        }
        out.put("}\n")?;
        listed.map_err(|why| anyhow::Error::new(why).context(CutShort))
    }

    /// The outer error is the output's, and the inner one the search's.
    fn stream(
        &self,
        source: &mut PathSource,
        most: Option<u64>,
        mut spelling: Spelling,
        separator: &str,
        out: &mut Output,
    ) -> Result<Result<Option<u64>, GaveUp>> {
        let (budget, mut flushed): (Budget, _) =
            (self.arguments.time.for_listing(), Instant::now());
        for listed in 0..most.unwrap_or(u64::MAX) {
            let path = match source.next_path(&budget) {
                Ok(Some(path)) => path,
                Ok(None) => return Ok(Ok(Some(listed))),
                Err(why) => return Ok(Err(why)),
            };
            out.put(if listed > 0 { separator } else { "" })?;
            spelling.put(path.iter().copied(), out)?;
            if listed < 64 || (listed % 64 == 0 && flushed.elapsed() >= FLUSH_INTERVAL) {
                out.flush()?;
                flushed = Instant::now();
                if let Err(why) = budget.check() {
                    return Ok(Err(why));
                }
            }
        }
        Ok(Ok(None))
    }
}
