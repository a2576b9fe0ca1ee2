//! The rules stated naively, to test the fast engines against.

#![no_std]
