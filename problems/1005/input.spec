# The statement gives no bound for T.
T=1..100
tests T:
    N=2..1000 K=1..1e5
    (0..1e5){N}
    repeat K: x=1..N y=1..N where dag(x, y)
    1..N
