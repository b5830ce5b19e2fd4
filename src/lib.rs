#![allow(dead_code, unused_imports)]
mod dice;
mod game;
mod opponent;
mod sim;
mod solve;
mod text;
