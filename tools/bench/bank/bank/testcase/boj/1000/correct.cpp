#include <bits/stdc++.h>

int main() {
    int count;
    if (std::scanf("%d", &count) != 1) return 1;
    std::vector<int> values(count);
    for (int &value : values)
        if (std::scanf("%d", &value) != 1) return 1;
    std::sort(values.begin(), values.end());
    std::printf("%d\n", values.back() - values.front());
}
