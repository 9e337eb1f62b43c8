function runaway/deep
