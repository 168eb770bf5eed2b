mod model;
mod pictures;
mod properties;
