mod abilities;
mod deals;
mod moves;
mod options;
mod promises;
mod saves;
mod scene;
mod tables;
