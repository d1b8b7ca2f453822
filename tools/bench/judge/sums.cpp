// The running sums of sums/solution.c, as a typical C++ solution is written.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int count;
    cin >> count;
    vector<long long> values(count);
    for (auto &value : values) cin >> value;
    partial_sum(values.begin(), values.end(), values.begin(),
                [](long long sum, long long value) { return (sum + value) % 999983; });
    for (auto sum : values) cout << sum % 999983 << '\n';
}
