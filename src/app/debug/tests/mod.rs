//! Check my output, Find my bug and My program, as the user operates them.

mod outputs;
mod program;
mod searches;
