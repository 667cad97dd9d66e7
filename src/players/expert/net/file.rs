//! A net's file. Numbers are little-endian.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | `patience` |
//! | 4 | The version of this format |
//! | 4 | The hash of the quick part's features |
//! | 4 | The hash of the judge's features, or 0 for a net without a judge |
//! | 36 for each row | An `f32` scale, and a signed byte for each unit |

use super::accumulator::{Accumulator, UNITS};
use super::layout::NetLayout;
use super::network::Net;

/// The first bytes of every net's file.
const MAGIC: &[u8; 8] = b"patience";
/// The version of the format.
const VERSION: u32 = 1;
/// The bytes of a stored row's scale.
const SCALE_BYTES: usize = size_of::<f32>();
/// The bytes of a stored row: its scale, and one byte for each unit.
const ROW_BYTES: usize = SCALE_BYTES + UNITS;
/// The finest step of a stored weight. Finer ones would store noise, which does not compress.
#[cfg(feature = "tools")]
const MIN_SCALE: f32 = 1.0 / 1024.0;

/// Why a file is not a net for a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetError {
    /// It does not start as a net does.
    #[error("it is not a net's file")]
    NotANet,
    /// Its format is of another version.
    #[error("the net's format is version {0}, not {VERSION}")]
    OtherVersion(u32),
    /// The hash of its features is not the game's.
    #[error("the net is for another game, or for other features")]
    OtherFeatures,
    /// It has too few rows, or too many.
    #[error("the net's file is cut short or too long")]
    WrongLength,
}

impl Net {
    /// Reads the file of a net that has this layout, or this layout without the judge.
    pub(crate) fn from_bytes(layout: NetLayout, bytes: &[u8]) -> Result<Self, NetError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(NetError::NotANet)?;
        let version = take_number(&mut rest)?;
        if version != VERSION {
            return Err(NetError::OtherVersion(version));
        }
        let hashes = [take_number(&mut rest)?, take_number(&mut rest)?];
        let mut layouts = [layout, layout.without_judge()].into_iter();
        let layout = layouts.find(|layout| layout.hashes() == hashes).ok_or(NetError::OtherFeatures)?;
        if rest.len() != layout.rows() * ROW_BYTES {
            return Err(NetError::WrongLength);
        }
        Ok(Self::new(layout, rest.as_chunks().0.iter().map(read_row).collect()))
    }

    /// The net's file.
    #[cfg(feature = "tools")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let [quick_hash, judge_hash] = self.layout.hashes();
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, quick_hash, judge_hash].into_iter().flat_map(u32::to_le_bytes));
        // Each row is scaled so that its largest weight fits a signed byte.
        for row in &self.rows {
            let scale = row.units().into_iter().fold(MIN_SCALE, |most, unit| most.max(unit.abs() / 127.0));
            bytes.extend(scale.to_le_bytes());
            bytes.extend(row.units().map(|unit| ((unit / scale).round() as i8).cast_unsigned()));
        }
        bytes
    }
}

/// Takes a number off the front of the header.
fn take_number(bytes: &mut &[u8]) -> Result<u32, NetError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(NetError::WrongLength)?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}

/// The weights of a stored row.
fn read_row(bytes: &[u8; ROW_BYTES]) -> Accumulator {
    let scale = f32::from_le_bytes(std::array::from_fn(|byte| bytes[byte]));
    Accumulator::from_fn(|unit| f32::from(bytes[SCALE_BYTES + unit].cast_signed()) * scale)
}
