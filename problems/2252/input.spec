N=1..32000 M=1..1e5
repeat M: a=1..N b=1..N where dag(a, b)
