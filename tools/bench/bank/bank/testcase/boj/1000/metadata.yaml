title: "Range of a list"
timeLimitMs: 1000
memoryLimitMb: 256
