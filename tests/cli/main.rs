//! The `snlgen` command, run as a user runs it.

mod book;
mod class;
mod corpus;
mod corpus_against;
mod corpus_keep;
mod corpus_to_order;
mod corpus_validation;
mod cpp_headers;
mod docs;
mod drawing;
mod files;
mod generate;
mod init;
mod judge_class;
mod judge_download;
mod judge_forms;
mod judge_languages;
#[cfg(target_os = "linux")]
mod judge_limits;
mod judge_mistakes;
mod judge_programs;
mod judge_reports;
mod judge_right_code;
mod judge_rust;
#[cfg(target_os = "linux")]
mod judge_sandbox;
mod labels;
mod marking;
mod marking_class;
mod marking_rule;
mod pasted;
mod reading;
mod reading_refusals;
mod reading_rules;
mod reasons;
mod replacing;
mod snapshots;
mod stars;
mod support;
mod unit_tests;
