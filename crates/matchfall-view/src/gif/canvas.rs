//! Rasterises one slide after another, and repaints only what has changed.
//!
//! A slide of a large grid has thousands of shapes, but only a few forms, and most steps change only a few shapes. So
//! each form is parsed and laid out once. The picture is divided into blocks, and a block is repainted only if the
//! list of shapes that touch it has changed.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::{Options, Tree};

use super::frame::Pixel;
use crate::slides::shape::{Form, Shape, Tenths};
use crate::slides::{self, svg};

/// The side of a block, in pixels.
const BLOCK_SIZE: usize = 8;

/// How many pixels smoothing may paint outside a shape's outline.
const SMOOTHING_MARGIN: f32 = 1.5;

/// Every step has new text, so the cache drops its unused forms when it has more than this many.
const MAX_CACHED_FORMS: usize = 1000;

/// A shape whose form has been parsed.
#[derive(Clone)]
struct ParsedShape {
    position: [Tenths; 2],
    tree: Rc<Tree>,
}

impl PartialEq for ParsedShape {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position && Rc::ptr_eq(&self.tree, &other.tree)
    }
}

/// The shapes of one slide, and for each block the indexes of the shapes that touch it.
#[derive(Clone)]
struct Scene {
    shapes: Vec<ParsedShape>,
    blocks: Vec<Vec<usize>>,
}

impl Scene {
    fn shapes_in(&self, block: usize) -> impl Iterator<Item = &ParsedShape> {
        self.blocks[block].iter().map(|&index| &self.shapes[index])
    }
}

pub struct Canvas<'a> {
    options: &'a Options<'a>,
    trees: HashMap<Form, Rc<Tree>>,
    scene: Scene,
    /// The next scene reuses the memory of this one, which has a list for each of thousands of blocks.
    previous_scene: Scene,
    picture: Pixmap,
    /// A shape is always painted whole, and would cover its neighbours in the blocks that have not changed. So shapes
    /// are painted here, and only the changed blocks are copied to the picture.
    scratch: Pixmap,
    #[cfg(test)]
    pub painted_shapes: usize,
}

impl<'a> Canvas<'a> {
    /// Makes a transparent canvas. Its size is in pixels, and slides are scaled to its width.
    pub fn new(width: u16, height: u16, options: &'a Options<'a>) -> Option<Self> {
        let picture = Pixmap::new(width.into(), height.into())?;
        let [columns, rows] = [width, height].map(|length| usize::from(length).div_ceil(BLOCK_SIZE));
        let scene = Scene { shapes: Vec::new(), blocks: vec![Vec::new(); columns * rows] };
        Some(Self {
            options,
            trees: HashMap::new(),
            previous_scene: scene.clone(),
            scene,
            scratch: picture.clone(),
            picture,
            #[cfg(test)]
            painted_shapes: 0,
        })
    }

    /// Replaces the picture by these shapes, and returns the pixels that have changed. Returns `None` if a shape
    /// cannot be drawn.
    pub fn show(&mut self, shapes: Vec<Shape>) -> Option<Vec<Pixel>> {
        std::mem::swap(&mut self.scene, &mut self.previous_scene);
        self.arrange(shapes)?;
        let has_changed =
            |&block: &usize| !self.scene.shapes_in(block).eq(self.previous_scene.shapes_in(block));
        let changed_blocks = Vec::from_iter((0..self.scene.blocks.len()).filter(has_changed));
        self.paint(&changed_blocks);
        Some(self.copy_to_picture(&changed_blocks))
    }

    /// Replaces the shapes of the scene.
    fn arrange(&mut self, shapes: Vec<Shape>) -> Option<()> {
        self.scene.shapes.clear();
        self.scene.blocks.iter_mut().for_each(Vec::clear);
        if self.trees.len() > MAX_CACHED_FORMS {
            // Only the cache refers to a form that is not on the previous slide.
            self.trees.retain(|_, tree| Rc::strong_count(tree) > 1);
        }
        let block_columns = self.block_columns();
        for (index, Shape { position, form }) in shapes.into_iter().enumerate() {
            let shape = ParsedShape { position, tree: self.parse(form)? };
            let [columns, rows] = self.blocks_under(&shape);
            for row in rows {
                for block in &mut self.scene.blocks[row * block_columns..][columns.clone()] {
                    block.push(index);
                }
            }
            self.scene.shapes.push(shape);
        }
        Some(())
    }

    fn parse(&mut self, form: Form) -> Option<Rc<Tree>> {
        if let Some(tree) = self.trees.get(&form) {
            return Some(Rc::clone(tree));
        }
        let shapes = [Shape { position: Default::default(), form }];
        let tree = Rc::new(Tree::from_str(&svg::document("", &shapes), self.options).ok()?);
        let [Shape { form, .. }] = shapes;
        self.trees.insert(form, Rc::clone(&tree));
        Some(tree)
    }

    fn scale(&self) -> f32 {
        self.picture.width() as f32 / slides::WIDTH
    }

    fn block_columns(&self) -> usize {
        (self.picture.width() as usize).div_ceil(BLOCK_SIZE)
    }

    /// The columns and the rows of the blocks that a shape may touch.
    fn blocks_under(&self, shape: &ParsedShape) -> [Range<usize>; 2] {
        let bounds = shape.tree.root().abs_stroke_bounding_box();
        let range = |offset: Tenths, start: f32, end: f32, length: u32| {
            let [start, end] = [(start, -SMOOTHING_MARGIN), (end, SMOOTHING_MARGIN)].map(|(edge, margin)| {
                ((f32::from(offset) + edge) * self.scale() + margin).clamp(0.0, length as f32)
                    / BLOCK_SIZE as f32
            });
            start as usize..end.ceil() as usize
        };
        let [x, y] = shape.position;
        [
            range(x, bounds.left(), bounds.right(), self.picture.width()),
            range(y, bounds.top(), bounds.bottom(), self.picture.height()),
        ]
    }

    /// The indexes of a block's pixels, as one range for each row.
    fn pixels_of(&self, block: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let [width, height] = [self.picture.width(), self.picture.height()].map(|length| length as usize);
        let left = block % self.block_columns() * BLOCK_SIZE;
        let top = block / self.block_columns() * BLOCK_SIZE;
        let right = width.min(left + BLOCK_SIZE);
        (top..height.min(top + BLOCK_SIZE)).map(move |y| y * width + left..y * width + right)
    }

    /// Makes these blocks of the scratch picture show the scene.
    fn paint(&mut self, blocks: &[usize]) {
        let mut is_needed = vec![false; self.scene.shapes.len()];
        for &block in blocks {
            for row in self.pixels_of(block) {
                self.scratch.pixels_mut()[row].fill(PremultipliedColorU8::TRANSPARENT);
            }
            for &index in &self.scene.blocks[block] {
                is_needed[index] = true;
            }
        }
        let scale = Transform::from_scale(self.scale(), self.scale());
        for (shape, _) in self.scene.shapes.iter().zip(is_needed).filter(|&(_, is_needed)| is_needed) {
            let [x, y] = shape.position.map(f32::from);
            resvg::render(&shape.tree, scale.pre_translate(x, y), &mut self.scratch.as_mut());
            #[cfg(test)]
            {
                self.painted_shapes += 1;
            }
        }
    }

    fn copy_to_picture(&mut self, blocks: &[usize]) -> Vec<Pixel> {
        let width = self.picture.width() as usize;
        let rows = Vec::from_iter(blocks.iter().flat_map(|&block| self.pixels_of(block)));
        let (old, _) = self.picture.data_mut().as_chunks_mut::<4>();
        let (new, _) = self.scratch.data().as_chunks::<4>();
        let mut changes = Vec::new();
        for index in rows.into_iter().flatten() {
            if old[index] != new[index] {
                old[index] = new[index];
                let [red, green, blue, _] = new[index];
                let [x, y] = [index % width, index / width].map(|coordinate| coordinate as u16);
                changes.push(Pixel { x, y, colour: [red, green, blue] });
            }
        }
        changes
    }
}
