N=1..1e5
k=1..min(1e9, N^2)
