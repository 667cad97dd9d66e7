//! What the last frame put where. Drawing writes it, and the mouse and the arrow keys read it.

use patience::wording::TextGraph;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::layout::Layout;

/// A part of the screen in which a click counts as the press of a key.
#[derive(Clone, Copy, Debug)]
pub struct Button {
    /// The cells that take the click.
    area: Rect,
    /// The key that the click stands for.
    key: KeyCode,
}

impl Button {
    /// A button that presses `key` when `area` is clicked.
    pub fn new(area: Rect, key: KeyCode) -> Self {
        Self { area, key }
    }
}

/// The cards and buttons of one frame. The default has none, as before the first frame.
#[derive(Debug, Default)]
pub struct ScreenMap {
    /// Where the cards were drawn; empty if there was no game.
    layout: Layout,
    /// The rows of the open panel, and the keys of the bottom bar.
    buttons: Vec<Button>,
    /// The graph of a post-mortem, and the cells that it took.
    graph: Option<(TextGraph, Rect)>,
    /// Whether the frame showed only the note that the window is too small.
    is_too_small: bool,
}

impl ScreenMap {
    /// The map of an ordinary frame.
    pub fn new(layout: Layout, buttons: Vec<Button>, graph: Option<(TextGraph, Rect)>) -> Self {
        Self { layout, buttons, graph, is_too_small: false }
    }

    /// The map of a window that is too small to play in.
    pub fn too_small() -> Self {
        Self { is_too_small: true, ..Self::default() }
    }

    /// Whether the frame showed only the note that the window is too small.
    pub fn is_too_small(&self) -> bool {
        self.is_too_small
    }

    /// Where the cards were drawn.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How many moves lead to the position that a point of the graph stands for, if it is on the graph.
    pub fn moves_at(&self, point: Position) -> Option<usize> {
        let (graph, area) = self.graph.as_ref().filter(|(_, area)| area.contains(point))?;
        Some(graph.moves_at(usize::from(point.x - area.x)))
    }

    /// The key of the button at a point, if there is one.
    pub fn key_at(&self, point: Position) -> Option<KeyCode> {
        let button = self.buttons.iter().find(|button| button.area.contains(point))?;
        Some(button.key)
    }
}
