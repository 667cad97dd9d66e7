//! Links to the games of greenfelt.net, such as `https://greenfelt.net/klondike3?game=815`.

use super::{DealError, DealId};
use crate::text::quoted;

/// The site's name.
const SITE: &str = "greenfelt.net";

/// The site's pages whose numbers we can deal, each with how many cards it draws.
const PAGES: [(&str, usize); 2] = [("klondike", 1), ("klondike3", 3)];

/// What a link to Green Felt names. It is only read, and never followed.
pub(crate) struct GreenFeltLink {
    /// The deal of its `game` parameter.
    deal: DealId,
    /// How many cards its page draws at a time.
    draw: usize,
}

impl GreenFeltLink {
    /// Reads `link`, unless it leads to another site. It may lack its `https://`.
    pub(crate) fn read(link: &str) -> Result<Option<Self>, DealError> {
        let link = link.to_ascii_lowercase();
        let (address, _fragment) = split_at(&link, '#');
        let (location, query) = split_at(address, '?');
        let (host, page) = split_at(location.split_once("//").map_or(location, |(_, rest)| rest), '/');
        if !is_the_site(host) {
            return Ok(None);
        }
        let draw = draw_of(page.trim_matches('/'))?;
        let Some(number) = query.split(['&', ';']).find_map(|parameter| parameter.strip_prefix("game="))
        else {
            let example = format!("{SITE}/klondike?game=815");
            return Err(DealError(format!("this Green Felt link has no game number, as {example} has")));
        };
        Ok(Some(Self { deal: format!("greenfelt:{number}").parse()?, draw }))
    }

    /// The deal that it names.
    pub(crate) fn deal(&self) -> DealId {
        self.deal
    }

    /// How many cards its page draws at a time.
    pub(crate) fn draw(&self) -> usize {
        self.draw
    }
}

/// The text before the first `sign`, and the text after it, which is empty if there is none.
fn split_at(text: &str, sign: char) -> (&str, &str) {
    text.split_once(sign).unwrap_or((text, ""))
}

/// Whether `host` is the site or a part of it, such as its `www`, with any port.
fn is_the_site(host: &str) -> bool {
    let (name, _port) = split_at(host, ':');
    name.strip_suffix(SITE).is_some_and(|part| part.is_empty() || part.ends_with('.'))
}

/// How many cards the site's `page` draws, if its numbers are ones that we can deal.
fn draw_of(page: &str) -> Result<usize, DealError> {
    if let Some(&(_, draw)) = PAGES.iter().find(|(name, _)| *name == page) {
        return Ok(draw);
    }
    let known = PAGES.map(|(name, _)| name).join(" and ");
    let what = if page.is_empty() { "its front page".to_owned() } else { quoted(page) };
    Err(DealError(format!(
        "this Green Felt link is for {what}, and we have only the numbering of its {known}"
    )))
}
