//! The sum of each cell's inputs, and the tiles that the cells make, for each ply of a line.
//!
//! A move writes new sums for the cells that it changes and leaves the old ones in place, so nothing
//! is ever undone.

use fearless_simd::prelude::*;

use super::features::Tiling;
use super::inputs::{self, Editor};
use super::network::IntegerNetwork;
use super::row::Row;
use crate::board::{Content, MOST_NEIGHBOURS, Position};
use crate::types::{Point, PointMap, Size};

/// A stone's own cell, and its neighbours.
const MOST_EDITS: usize = 1 + MOST_NEIGHBOURS;

pub(super) struct Cells<'a> {
    network: &'a IntegerNetwork,
    tiling: Tiling,
    /// Looking a point's tile up is quicker than working it out.
    tile_of: PointMap<u8>,
    /// The root's, then those that each move wrote. Filling the largest board writes under 40,000.
    sums: Vec<Row>,
    plies: Vec<Ply>,
    /// One ply after another.
    tiles: Vec<Row>,
}

#[derive(Clone)]
#[repr(C, align(64))]
struct Ply {
    /// Where in the sums each cell is.
    places: [u16; Point::COUNT],
    /// How many sums this ply and the earlier ones wrote.
    written: usize,
}

impl<'a> Cells<'a> {
    /// For `root` as ply 0. Its tiles hold the difference from the `empty` board.
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        network: &'a IntegerNetwork,
        root: &Position,
        empty: &Position,
    ) -> Self {
        let tiling = Tiling::new(root.size());
        let (mut tile_of, mut places) = (PointMap::filled(0), [0; Point::COUNT]);
        let mut sums = Vec::with_capacity(root.size().area());
        let mut tiles = vec![Row::default(); tiling.tiles()];
        for y in 0..root.size().height() {
            for x in 0..root.size().width() {
                let point = Point::at(x, y);
                if root.content(point) != Content::Wall {
                    let blank = network.sums(simd, inputs::of(empty, point));
                    let own = network.sums(simd, inputs::of(root, point));
                    network.replace(simd, &mut tiles[tiling.tile(point)], &blank, &own);
                    tile_of[point] = tiling.tile(point) as u8;
                    places[point.index()] = sums.len() as u16;
                    sums.push(own);
                }
            }
        }
        let plies = vec![Ply { places, written: sums.len() }];
        Self { network, tiling, tile_of, sums, plies, tiles }
    }

    #[inline(always)]
    pub(super) fn tiles(&self, ply: usize) -> &[Row] {
        &self.tiles[ply * self.tiling.tiles()..][..self.tiling.tiles()]
    }

    /// Works out a ply of the position's line from the one before. All later ones are then void.
    #[inline(always)]
    pub(super) fn follow<S: Simd>(&mut self, simd: S, position: &Position, ply: usize) {
        let (count, written) = (self.tiling.tiles(), self.plies[ply - 1].written);
        if self.plies.len() == ply {
            self.plies.extend_from_within(..1);
            self.tiles.extend_from_within(..count);
        }
        if self.sums.len() < written + MOST_EDITS {
            self.sums.resize(written + MOST_EDITS, Row::default());
        }
        self.tiles.copy_within((ply - 1) * count..ply * count, ply * count);
        let [last, next] = &mut self.plies[ply - 1..=ply] else { unreachable!("they are two") };
        let points = position.size().height() * Size::MAX;
        next.places[..points].copy_from_slice(&last.places[..points]);

        let mut editor = Writer {
            simd,
            network: self.network,
            tile_of: &self.tile_of,
            tiles: &mut self.tiles[ply * count..],
            places: &mut next.places,
            sums: &mut self.sums,
            written,
        };
        inputs::follow(position, ply, &mut editor);
        next.written = editor.written;
    }
}

/// Writes each sum anew, and brings its tile up to date.
struct Writer<'a, S> {
    simd: S,
    network: &'a IntegerNetwork,
    tile_of: &'a PointMap<u8>,
    tiles: &'a mut [Row],
    places: &'a mut [u16; Point::COUNT],
    sums: &'a mut [Row],
    written: usize,
}

impl<S: Simd> Editor for Writer<'_, S> {
    #[inline(always)]
    fn edit<const N: usize>(&mut self, point: Point, old: [usize; N], new: [usize; N]) {
        let place = &mut self.places[point.index()];
        let before = &self.sums[usize::from(*place)];
        let after = self.network.edited(self.simd, before, old, new);
        let tile = &mut self.tiles[usize::from(self.tile_of[point])];
        self.network.replace(self.simd, tile, before, &after);
        self.sums[self.written] = after;
        *place = self.written as u16;
        self.written += 1;
    }
}
