//! The exported pictures and graphs: what they say, how they are laid out, and what other
//! programs make of them.

mod assets;
mod captions;
mod geometry;
mod graphviz;
mod limits;
#[path = "../common/outside_tools.rs"]
mod outside_tools;
mod pixels;
mod readers;
mod scenes;

use std::path::Path;
use std::process::Command;

use knightwalk::export::picture::{Picture, Shape, Text};
use knightwalk::export::{Format, Style, View, lay_out, render};
use knightwalk::scene::Scene;

fn file(scene: &Scene, format: Format, view: Option<View>) -> Vec<u8> {
    render(scene, format, view, Style::default()).unwrap()
}

fn picture(scene: &Scene, view: View) -> Picture {
    lay_out(scene, view, Style::default(), false).unwrap()
}

fn wide(width: u32) -> Style {
    Style { width: Some(width), ..Style::default() }
}

fn texts(picture: &Picture) -> impl Iterator<Item = &Text> {
    picture.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some(text),
        _ => None,
    })
}

fn words(picture: &Picture) -> Vec<&str> {
    texts(picture).map(|text| text.words.as_str()).collect()
}

/// Runs a program on a file named `input`, and returns its output and its messages.
fn run(program: &Path, arguments: &str, input: &[u8]) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let output = Command::new(program).args(arguments.split(' ')).current_dir(&folder).output();
    let output = output.unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{} {arguments}: {messages}", program.display());
    (output.stdout, messages)
}

/// The output of a program that must have nothing to complain about.
fn read_with(program: &Path, arguments: &str, input: &[u8]) -> Vec<u8> {
    let (output, messages) = run(program, arguments, input);
    assert_eq!(messages, "", "{} {arguments}", program.display());
    output
}
