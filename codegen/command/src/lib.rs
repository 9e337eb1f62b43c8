//! The Bedrock command grammar that mobkiln's compiler and console share.
