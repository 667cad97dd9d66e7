//! Klondike with any deck and any rules.

mod safe;

pub(crate) use safe::is_safe_to_send_home;
