# %% [markdown]
r"""
# 08 · Evaluation

**We have a model and it has a loss. Is it any good?**

A loss tells gradient descent which way to go, but it tells an insurer very little. This lesson turns it into answers that a person can use, and then uses them to investigate. In about 45 minutes you will be able to

- say how wrong a model is in dollars, and how much better it is than a plain guess;
- compare our three solvers fairly, and track down the bugs behind a bad score;
- read a model's mistakes for clues to better features.
--- vi ---
# 08 · Đánh giá mô hình

**Ta đã có mô hình, và mô hình có một giá trị mất mát. Vậy nó có tốt không?**

Hàm mất mát dẫn đường cho thuật toán hạ gradient, nhưng chẳng nói được gì nhiều với công ty bảo hiểm. Bài này đổi nó thành những thước đo ai cũng hiểu được, rồi dùng chúng để tìm lỗi và cải thiện mô hình. Sau khoảng 45 phút, bạn sẽ biết cách

- cho biết mô hình sai bao nhiêu đô la, và tốt hơn một cách đoán đơn giản đến đâu;
- so sánh công bằng ba cách giải đã học, và lần ra những lỗi khiến điểm số thấp;
- đọc các sai số của mô hình để tìm ra đặc trưng tốt hơn.
"""

# %%
from time import perf_counter

import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. How wrong, in dollars?

`lh.insurance_split()` repeats the work of lesson 07: it splits the people, encodes the words, and standardises the features and the charges by the training rows. We fit on those rows, and then, for the first time, predict the test rows.
--- vi ---
## 1. Sai bao nhiêu đô la?

`lh.insurance_split()` làm lại các bước của bài 07: chia dữ liệu, mã hóa các cột chữ, rồi chuẩn hóa đặc trưng và chi phí theo các hàng huấn luyện. Ta khớp mô hình trên các hàng đó, rồi lần đầu tiên dự đoán cho các hàng kiểm tra.
"""

# %%
data = lh.insurance_split()
X_train, y_train, X_test, y_test = data.X_train, data.y_train, data.X_test, data.y_test

best = lh.normal_equation(X_train, y_train)
print(f"«training|huấn luyện»: {len(y_train)} «rows, loss|hàng, mất mát» {lh.l2_loss(y_train, X_train @ best):.4f}")
print(f"«test|kiểm tra»: {len(y_test)} «rows, loss|hàng, mất mát» {lh.l2_loss(y_test, X_test @ best):.4f}")

# %% [markdown]
r"""
The model does almost as well on strangers as on the people that it learnt from. A test loss far above the training loss would mean that it had memorised them; that is called **overfitting**, and lesson 11 returns to it.

But 0.1285 is measured in squared standard deviations, and nobody can budget in those. So we undo two things. First the standardising: multiply by the deviation and add back the mean. Then the squaring: take the square root of the mean squared residual, leaving out the half that the loss carries. This is the **root mean squared error**:

$$\mathrm{RMSE} = \sqrt{\frac{1}{N}\sum_{i=1}^{N} (\hat y_i - y_i)^2}$$

As ever, $\hat y_i$ is the prediction for person $i$, $y_i$ is the truth, and $N$ is the number of people being scored.
--- vi ---
Với những người chưa từng gặp, mô hình dự đoán tốt gần bằng với những người trong tập huấn luyện. Nếu mất mát kiểm tra cao hơn hẳn mất mát huấn luyện thì mô hình đã học vẹt; hiện tượng đó gọi là **quá khớp** (overfitting), và bài 11 sẽ bàn kỹ.

Nhưng đơn vị của con số 0.1285 là bình phương độ lệch chuẩn, mà chẳng ai lập ngân sách bằng đơn vị ấy. Vì vậy ta làm ngược lại hai phép biến đổi. Trước hết là phép chuẩn hóa: nhân với độ lệch chuẩn rồi cộng lại giá trị trung bình. Sau đó là phép bình phương: lấy căn bậc hai của trung bình bình phương các phần dư, và bỏ hệ số một phần hai của hàm mất mát. Ta được **căn sai số trung bình bình phương** (root mean squared error):

$$\mathrm{RMSE} = \sqrt{\frac{1}{N}\sum_{i=1}^{N} (\hat y_i - y_i)^2}$$

Như mọi khi, $\hat y_i$ là dự đoán cho người thứ $i$, $y_i$ là giá trị thật, còn $N$ là số người được đem ra chấm.
"""

# %%
def dollars(standardised):
    return standardised * data.y_std + data.y_mean


true, predicted = dollars(y_test), dollars(X_test @ best)
print(f"«test RMSE|RMSE kiểm tra»: {lh.rmse(true, predicted):.0f} «dollars|đô la»")
lh.plot_predicted_charges(true, predicted)

# %% [markdown]
r"""
A typical miss is 6,097 dollars. Most misses are smaller than that, and a few are far larger: squaring gives the large ones the loudest voice.

### Exercise: RMSE

Turn the formula into a function that returns one number.
--- vi ---
Sai số điển hình là 6097 đô la. Đa số dự đoán lệch ít hơn thế, nhưng một vài dự đoán lệch hơn rất nhiều: do phép bình phương, các sai số lớn ảnh hưởng mạnh nhất đến RMSE.

### Bài tập: tính RMSE

Hãy viết công thức trên thành một hàm trả về một số.
"""

# %%
rmse = ...  # exercise

# %% [markdown]
r"""
## 2. Better than what?

Is 6,097 dollars a lot? That depends on how hard the problem is. So we compare the model with the laziest sensible rival, which ignores every feature and always guesses the mean, $\bar y$. Each of the two gets a **sum of squares**:

$$SS_\text{res} = \sum_{i=1}^{N} (\hat y_i - y_i)^2 \qquad\qquad SS_\text{tot} = \sum_{i=1}^{N} (\bar y - y_i)^2$$

The *total* sum is the error that we start with, and the *residual* sum is the error that the model leaves. Their ratio is the share that remains. The share that the model has removed is called the **coefficient of determination**, or "R squared":

$$R^2 = 1 - \frac{SS_\text{res}}{SS_\text{tot}}$$

Let us work it out for five points and their best line, $\hat y = 0.6x + 2.2$. The mean of $y$ is 4.

| $x$ | $y$ | $\hat y$ | $(\hat y - y)^2$ | $(\bar y - y)^2$ |
|--:|--:|--:|--:|--:|
| 1 | 2 | 2.8 | 0.64 | 4 |
| 2 | 4 | 3.4 | 0.36 | 0 |
| 3 | 5 | 4.0 | 1.00 | 1 |
| 4 | 4 | 4.6 | 0.36 | 0 |
| 5 | 5 | 5.2 | 0.04 | 1 |
| | | **sum** | **2.4** | **6** |

So $R^2 = 1 - 2.4 / 6 = 0.6$: the line removes 60% of the squared error.
--- vi ---
## 2. Tốt hơn so với cái gì?

6097 đô la là nhiều hay ít? Điều đó tùy vào độ khó của bài toán. Vì vậy ta so mô hình với đối thủ lười nhất mà vẫn hợp lý: bỏ qua mọi đặc trưng và luôn đoán giá trị trung bình $\bar y$. Mỗi bên có một **tổng bình phương** (sum of squares):

$$SS_\text{res} = \sum_{i=1}^{N} (\hat y_i - y_i)^2 \qquad\qquad SS_\text{tot} = \sum_{i=1}^{N} (\bar y - y_i)^2$$

Tổng bình phương *toàn phần* (total) là sai số khi chưa có mô hình, còn tổng bình phương *phần dư* (residual) là sai số khi đã dùng mô hình. Tỉ số của chúng là phần sai số còn sót. Phần mà mô hình đã loại bỏ được gọi là **hệ số xác định** (coefficient of determination), hay "R bình phương":

$$R^2 = 1 - \frac{SS_\text{res}}{SS_\text{tot}}$$

Ta thử tính với năm điểm và đường thẳng tốt nhất của chúng, $\hat y = 0.6x + 2.2$. Trung bình của $y$ là 4.

| $x$ | $y$ | $\hat y$ | $(\hat y - y)^2$ | $(\bar y - y)^2$ |
|--:|--:|--:|--:|--:|
| 1 | 2 | 2.8 | 0.64 | 4 |
| 2 | 4 | 3.4 | 0.36 | 0 |
| 3 | 5 | 4.0 | 1.00 | 1 |
| 4 | 4 | 4.6 | 0.36 | 0 |
| 5 | 5 | 5.2 | 0.04 | 1 |
| | | **tổng** | **2.4** | **6** |

Vậy $R^2 = 1 - 2.4 / 6 = 0.6$: đường thẳng loại bỏ được 60% sai số bình phương.
"""

# %%
x_five, y_five = np.array([1, 2, 3, 4, 5]), np.array([2, 4, 5, 4, 5])
line = 0.6 * x_five + 2.2
squares = (line - y_five) ** 2
print("«predictions|dự đoán»:", line)
print("«their squared residuals|bình phương các phần dư»:", squares, f"«sum|tổng» {squares.sum():.1f}")
print(f"R² = {lh.r2_score(y_five, line):.1f}")

# %% [markdown]
r"""
### Exercise: a poorer line

Keep the same five points, but predict with $\hat y = x$. What is $R^2$?
--- vi ---
### Bài tập: một đường thẳng kém hơn

Vẫn năm điểm ấy, nhưng dự đoán bằng $\hat y = x$. Khi đó $R^2$ bằng bao nhiêu?
"""

# %%
r2_of_a_poor_line = ...  # exercise

# %% [markdown]
r"""
### Exercise: R²

Write it for any predictions, good or bad. You may assume that the values in `y` are not all equal.
--- vi ---
### Bài tập: tính R²

Hãy viết hàm dùng được cho mọi dự đoán, dù tốt hay tệ. Có thể giả sử `y` chứa ít nhất hai giá trị khác nhau.
"""

# %%
r2_score = ...  # exercise

# %% [markdown]
r"""
## 3. R² as two areas

A squared residual is the area of a real square, so $R^2$ compares two areas. The grey one belongs to the mean and never changes. The pink one belongs to your line. The score underneath comes from **your** `r2_score`.

**Predict first.** What is the best score that a flat line can reach? Is there a worst score?

1. Make the pink area as small as you can.
2. Set the slope to `0`, and find the best intercept.
3. From there, tilt the line the wrong way.
--- vi ---
## 3. R² là phép so hai diện tích

Bình phương của một phần dư chính là diện tích một hình vuông, nên $R^2$ so sánh hai diện tích. Diện tích màu xám ứng với cách đoán trung bình và không bao giờ đổi. Diện tích màu hồng ứng với đường thẳng của bạn. Điểm số bên dưới do hàm `r2_score` **của bạn** tính.

**Hãy đoán trước.** Một đường nằm ngang đạt được điểm số cao nhất là bao nhiêu? Điểm số có giới hạn dưới không?

1. Làm cho diện tích màu hồng nhỏ nhất có thể.
2. Đặt hệ số góc là `0`, rồi tìm hệ số chặn tốt nhất.
3. Từ đó, nghiêng đường thẳng theo chiều ngược với dữ liệu.
"""

# %%
lh.explore_r2(r2_score=r2_score)

# %% [markdown]
r"""
The least pink gives the highest score, 0.6: the line with the smallest loss also has the largest $R^2$. Only perfect predictions score 1. The best flat line, at 4, *is* the mean, so it scores 0. And below that there is no floor. Despite its name, **$R^2$ can be negative**, and then the model is worse than no model at all.

What counts as good depends on the problem. A score that would thrill someone predicting share prices would alarm someone calibrating a thermometer. (If all the true values are equal, the grey area vanishes and $R^2$ is undefined.)

## 4. Three solvers, one answer

We know three ways to find the weights. Let us score them on the same rows, beside scikit-learn, the library that most people use for this job.
--- vi ---
Diện tích hồng nhỏ nhất cho điểm số cao nhất là 0.6: đường thẳng có mất mát nhỏ nhất cũng có $R^2$ lớn nhất. Chỉ dự đoán hoàn hảo mới đạt 1. Đường nằm ngang tốt nhất, ở mức 4, *chính là* giá trị trung bình, nên nó được 0. Điểm số không có giới hạn dưới. Dù mang tên "bình phương", **$R^2$ vẫn có thể âm**, và khi đó mô hình còn tệ hơn cách đoán trung bình.

Bao nhiêu là tốt thì tùy bài toán. Một điểm số khiến người dự báo giá cổ phiếu mừng rỡ có thể làm người hiệu chuẩn nhiệt kế phát hoảng. (Nếu mọi giá trị thật đều bằng nhau thì diện tích xám biến mất và $R^2$ không xác định.)

## 4. Ba cách giải, một đáp án

Ta đã biết ba cách tìm trọng số. Hãy chấm cả ba trên cùng dữ liệu, và đặt cạnh scikit-learn, thư viện được dùng nhiều nhất cho việc này.
"""

# %%
from sklearn.linear_model import LinearRegression


def descent(X, y):
    return lh.gradient_descent(X, y, learning_rate=0.1, epochs=200).weights


def scikit_learn(X, y):
    # «X has its ones already, so scikit-learn must not add an intercept.|X đã có cột toàn số một, nên scikit-learn không cần thêm hệ số chặn.»
    return LinearRegression(fit_intercept=False).fit(X, y).coef_

# %%
solvers = {
    "«gradient descent|hạ gradient»": descent,
    "«normal equation|phương trình chuẩn»": lh.normal_equation,
    "SVD": lh.svd_solve,
    "scikit-learn": scikit_learn,
}
for name, solve in solvers.items():
    w = solve(X_train, y_train)
    on_train, on_test = lh.r2_score(y_train, X_train @ w), lh.r2_score(y_test, X_test @ w)
    print(f"{name:>18}: «training R²|R² huấn luyện» {on_train:.4f}, «test R²|R² kiểm tra» {on_test:.4f}")

# %% [markdown]
r"""
All four agree, as they must: there is one bowl, and it has one bottom. The model removes about three quarters of the squared error.

The score and the loss are close relatives. The training targets have deviation 1, so $SS_\text{tot} = N$. The loss is $L = SS_\text{res} / (2N)$, so on those rows $R^2 = 1 - 2L = 1 - 2 \times 0.1257 = 0.7486$.

The test score is a little *better*, although the test loss was worse. These 268 people happen to differ more from one another, which makes their grey area larger. A gap that small is the luck of the split.

Where the solvers do differ is in the work that they do. `perf_counter` reads a clock, and we average ten runs.
--- vi ---
Cả bốn cho cùng kết quả, và tất nhiên phải thế: chỉ có một cái bát, và bát chỉ có một đáy. Mô hình loại bỏ được khoảng ba phần tư sai số bình phương.

Điểm số và mất mát liên hệ chặt chẽ với nhau. Trên các hàng huấn luyện, mục tiêu có độ lệch chuẩn 1, nên $SS_\text{tot} = N$. Mất mát là $L = SS_\text{res} / (2N)$, nên trên các hàng đó $R^2 = 1 - 2L = 1 - 2 \times 0.1257 = 0.7486$.

Trên tập kiểm tra, điểm số lại *tốt hơn* một chút, dù mất mát cao hơn. Lý do là chi phí của 268 người này tình cờ chênh lệch nhau nhiều hơn, nên diện tích xám của họ lớn hơn. Khác biệt nhỏ như vậy chỉ là do may rủi khi chia dữ liệu.

Các cách giải chỉ thật sự khác nhau ở khối lượng tính toán. Ta bấm giờ bằng `perf_counter` và lấy trung bình của mười lần chạy.
"""

# %% tags=["nbval-ignore-output"]
for name, solve in solvers.items():
    began = perf_counter()
    for _ in range(10):
        solve(X_train, y_train)
    seconds = (perf_counter() - began) / 10
    print(f"{name:>18}: {1000 * seconds:5.2f} ms")

# %% [markdown]
r"""
The times change from run to run, and on a table this small none is worth worrying about. As a rule, the normal equation does the least arithmetic. The SVD does more, and in return copes with repeated columns. Gradient descent earns its place when the data is huge, or the model has no exact formula.

Descent is also the only one that can stop short. Below, it races the exact solution.

**Predict first.** As the training loss falls, will the test loss fall with it, or turn and rise?

1. At a rate of `0.01`, set the epochs to 0 and press play. What is $R^2$ before the first step? Has descent arrived after 100 epochs?
2. Set the epochs to 100, and try a rate of `0.1`.
3. With the best rate, how few epochs bring the training score past `0.74`? Then go past the largest stable rate.
--- vi ---
Thời gian mỗi lần chạy một khác, và với bảng nhỏ thế này thì cách nào cũng không đáng lo. Nói chung, phương trình chuẩn tốn ít phép tính nhất. SVD tốn nhiều hơn, bù lại nó xử lý được các cột lặp. Hạ gradient phát huy tác dụng khi dữ liệu rất lớn, hoặc khi mô hình không có công thức nghiệm.

Hạ gradient cũng là cách duy nhất có thể dừng khi chưa tới nơi. Dưới đây, nó chạy đua với nghiệm chính xác.

**Hãy đoán trước.** Khi mất mát huấn luyện giảm, mất mát kiểm tra sẽ giảm theo hay quay đầu tăng lên?

1. Với tốc độ học `0.01`, đưa số epoch về 0 rồi bấm nút chạy. Trước bước đầu tiên, $R^2$ bằng bao nhiêu? Sau 100 epoch thuật toán đã tới nơi chưa?
2. Đặt số epoch là 100, rồi thử tốc độ học `0.1`.
3. Với tốc độ học tốt nhất, cần ít nhất bao nhiêu epoch để điểm số trên tập huấn luyện vượt `0.74`? Sau đó hãy thử vượt quá tốc độ học ổn định lớn nhất.
"""

# %%
lh.explore_race(r2_score=r2_score)

# %% [markdown]
r"""
Zero weights predict the training mean for everyone, so the race starts at $R^2 = 0$, or a hair below on the test rows, whose own mean is slightly different. At the smaller rate, 100 epochs fall well short: nothing is wrong, but the weights are still on their way. At the larger rate they arrive, and near `0.8` two epochs are enough. Past the largest stable rate, $R^2$ plunges far below zero. Otherwise the two losses fall together, because nine weights are far too few to memorise 1,070 people.

## 5. A mystery

This course grew out of an article by Dương Đình Thắng and Dương Nguyễn Thuận, who tried the same three methods on the same data. Their exact methods scored about what ours do. Their gradient descent scored $R^2 = -0.142$, and it was natural to conclude that descent is the weaker method.

You now know enough to be suspicious. The loss is convex, so a sound descent heads for the same bottom as the others. If it ends far from there, the fault lies in its settings or in its code.

Because the authors published their code, we can follow the trail. It leads above all to two small slips, of a kind that everybody makes, and neither raises an error. Here they are again in code of our own, which starts from random weights.
--- vi ---
Khi mọi trọng số bằng không, với ai mô hình cũng đoán bằng trung bình của tập huấn luyện, nên cuộc đua bắt đầu từ $R^2 = 0$; trên các hàng kiểm tra thì thấp hơn một chút xíu, vì trung bình của chúng hơi khác. Với tốc độ học nhỏ, 100 epoch còn xa mới đủ: không có gì sai cả, chỉ là các trọng số vẫn đang trên đường đi. Với tốc độ học lớn hơn thì chúng tới nơi, và với tốc độ học gần `0.8` thì chỉ cần hai epoch. Vượt quá tốc độ học ổn định lớn nhất thì $R^2$ lao xuống những giá trị rất âm. Ngoài trường hợp đó, hai đường mất mát cùng giảm, vì chín trọng số là quá ít để học vẹt 1070 người.

## 5. Một bí ẩn

Khóa học này bắt nguồn từ một bài viết của Dương Đình Thắng và Dương Nguyễn Thuận, trong đó hai tác giả thử đúng ba phương pháp này trên cùng dữ liệu. Hai cách giải chính xác của họ cho điểm số gần bằng của ta. Riêng hạ gradient chỉ đạt $R^2 = -0.142$, nên người ta rất dễ kết luận rằng phương pháp này kém hơn.

Giờ thì bạn đã biết đủ để nghi ngờ. Hàm mất mát là hàm lồi, nên hạ gradient chạy đúng sẽ đi về chính cái đáy mà hai cách kia tìm ra. Nếu nó dừng ở xa nơi đó, thì lỗi nằm ở các thiết lập hoặc ở mã.

Nhờ các tác giả công bố mã nguồn, ta lần được theo dấu vết. Nguyên nhân chính là hai sơ suất nhỏ, thuộc loại ai cũng từng mắc, và đều không gây ra thông báo lỗi. Ta dựng lại chúng bằng mã của riêng mình, xuất phát từ các trọng số ngẫu nhiên.
"""

# %%
X_raw = lh.insurance_split(scaled=False).X_train
X_suspect = (X_raw - X_raw.mean()) / X_raw.std()


def suspect_step(X, y, w, learning_rate):
    y_hat = X @ w                                # a
    residuals = y_hat - y                        # b
    slopes = (X.T * residuals).sum() / len(y)    # c
    return w - learning_rate * slopes            # d

# %%
start = np.random.default_rng(0).random(9)


def trained(X, step):
    w = start
    for _ in range(100):
        w = step(X, y_train, w, 0.1)
    return w

# %%
w = trained(X_suspect, suspect_step)
print(f"«the article's R²|R² của bài viết»: -0.142, «ours|của ta»: {lh.r2_score(y_train, X_suspect @ w):.3f}")
print("«how far each weight moved|mỗi trọng số đã dịch đi»:", (w - start).round(3))

# %% [markdown]
r"""
Ours is negative too. The figure, and even its sign, depends on the starting weights, which is a clue in itself: a healthy descent forgets where it started. The second line of output is a stronger clue.

### Exercise: the first bug

You have met this one before. Which line of `suspect_step` is at fault: **a**, **b**, **c** or **d**?
--- vi ---
Điểm số của ta cũng âm. Con số cụ thể, thậm chí cả dấu của nó, tùy thuộc vào trọng số ban đầu, và bản thân điều đó đã là một manh mối: nếu hạ gradient chạy đúng thì xuất phát từ đâu cũng về cùng một kết quả. Dòng kết quả thứ hai là manh mối còn rõ hơn.

### Bài tập: lỗi thứ nhất

Bạn đã gặp lỗi này rồi. Dòng nào của `suspect_step` bị sai: **a**, **b**, **c** hay **d**?
"""

# %%
faulty_line = ...  # exercise

# %% [markdown]
r"""
Swap in the sound step from lesson 04, and the score is still poor. So look at the data. A standardised column should have mean 0 and deviation 1, and the ones should still be ones.
--- vi ---
Thay bằng bước cập nhật đúng của bài 04, điểm số vẫn kém. Vậy ta hãy xem lại dữ liệu. Cột đã chuẩn hóa phải có trung bình 0 và độ lệch chuẩn 1, còn cột toàn số một thì phải giữ nguyên.
"""

# %%
w = trained(X_suspect, lh.training_step)
print(f"«with a sound step|với bước cập nhật đúng»: R² {lh.r2_score(y_train, X_suspect @ w):.3f}")
for name, column in zip(["«ones|cột toàn số một»"] + data.names[1:], X_suspect.T):
    print(f"{name:>16}: «mean|trung bình» {column.mean():5.2f}, «deviation|độ lệch chuẩn» {column.std():.2f}")

# %% [markdown]
r"""
Not one column is as it should be. `smoker_yes`, the most useful of all, has been squeezed almost to a constant, and so have the other dummies. Nearly identical columns turn the bowl into a trough, and along a trough descent hardly moves.

### Exercise: repair the second bug

This function is the scaling that made `X_suspect`. `X` arrives with its column of ones first, as `X[:, 0]`. Repair the function so that the ones stay ones, and every other column gets mean 0 and deviation 1. None of those other columns is constant.
--- vi ---
Chẳng cột nào đúng như mong đợi. `smoker_yes`, cột hữu ích nhất, bị ép gần thành cột hằng, và các biến giả khác cũng vậy. Những cột gần giống hệt nhau biến cái bát thành cái máng, mà dọc theo lòng máng thì thuật toán hầu như không nhích.

### Bài tập: sửa lỗi thứ hai

Hàm này chính là phép chuẩn hóa đã tạo ra `X_suspect`. `X` được truyền vào với cột toàn số một đứng đầu, tức `X[:, 0]`. Hãy sửa hàm để cột toàn số một giữ nguyên, còn mỗi cột khác có trung bình 0 và độ lệch chuẩn 1. Ngoài cột toàn số một, không có cột hằng nào khác.
"""

# %%
scale_design = ...  # exercise

# %%
for scaling, X in {"«faulty|sai»": X_suspect, "«sound|đúng»": lh.scale_design(X_raw)}.items():
    for stepping, step in {"«faulty|sai»": suspect_step, "«sound|đúng»": lh.training_step}.items():
        score = lh.r2_score(y_train, X @ trained(X, step))
        print(f"«scaling|chuẩn hóa» {scaling:<6} + «step|bước cập nhật» {stepping:<6}: R² {score:6.3f}")

# %% [markdown]
r"""
Mend either bug alone and the model is still bad, which is what makes a pair of bugs so hard to find. Mend both, and descent joins the exact methods. Keep the habit that solved the case: **when two methods should agree and do not, look for a bug before you look for a theory.**

## 6. Listen to the residuals

No solver can do better with these columns. To improve the model we need better columns, and its mistakes can tell us which. A **residual plot** shows each residual, prediction minus truth, against a feature. If the model has used all that the feature has to say, the plot is a shapeless band around zero.

We look at the training rows only. Choosing features is a kind of learning, so the test rows must stay out of it.
--- vi ---
Chỉ sửa một trong hai lỗi thì mô hình vẫn tệ, và chính vì thế mà lỗi đi theo cặp rất khó tìm. Sửa cả hai, hạ gradient lập tức bắt kịp các cách giải chính xác. Bạn hãy giữ thói quen đã giúp ta phá án: **khi hai phương pháp lẽ ra phải cho cùng kết quả mà lại lệch nhau, hãy tìm lỗi trước khi tìm lý thuyết giải thích.**

## 6. Lắng nghe các phần dư

Với những cột này thì không cách giải nào làm tốt hơn được. Muốn cải thiện mô hình, ta cần các cột tốt hơn, và chính sai số của nó sẽ mách cho ta. **Đồ thị phần dư** (residual plot) vẽ từng phần dư, tức dự đoán trừ giá trị thật, theo một đặc trưng. Nếu mô hình đã khai thác hết đặc trưng đó, đồ thị chỉ còn là một dải điểm ngẫu nhiên quanh số không.

Ta chỉ xem các hàng huấn luyện. Chọn đặc trưng cũng là một kiểu học, nên các hàng kiểm tra phải đứng ngoài.
"""

# %%
lh.plot_insurance_residuals(dollars(y_train), dollars(X_train @ best))

# %% [markdown]
r"""
These are anything but shapeless. The smokers fall into two groups, and the right panel shows what divides them. Below a BMI of 30, the usual threshold for obesity, the model charges smokers far too much. At 30 there is a jump, and from there on it charges them too little. Non-smokers show no such jump, but their band is tilted: one slope along BMI cannot suit both kinds of people. And in the left panel, the bands arch slightly with age.

### Exercise: a column for the jump

`smoker` is 0 or 1, and a comparison such as `bmi >= 30` counts as 1 when true and 0 when false. Which new column lets the model make that jump?

- **a.** `bmi * smoker`
- **b.** `bmi + smoker`
- **c.** `bmi >= 30`
- **d.** `(bmi >= 30) * smoker`
--- vi ---
Hai đồ thị này lại cho thấy quy luật rất rõ. Người hút thuốc tách thành hai nhóm, và hình bên phải cho thấy ranh giới giữa chúng. Khi BMI dưới 30 (ngưỡng béo phì thường dùng), mô hình đoán chi phí của người hút thuốc cao hơn thực tế rất nhiều. Tại 30 có một bước nhảy, và từ đó trở đi mô hình lại đoán quá thấp. Người không hút thuốc không có bước nhảy này, nhưng dải của họ bị nghiêng: một hệ số góc theo BMI không thể hợp với cả người hút lẫn người không hút. Còn ở hình bên trái, các dải hơi vồng lên theo tuổi.

### Bài tập: một cột cho bước nhảy

`smoker` bằng 0 hoặc 1, còn một phép so sánh như `bmi >= 30` được tính là 1 khi đúng và 0 khi sai. Cột mới nào giúp mô hình tạo được bước nhảy đó?

- **a.** `bmi * smoker`
- **b.** `bmi + smoker`
- **c.** `bmi >= 30`
- **d.** `(bmi >= 30) * smoker`
"""

# %%
feature_for_the_jump = ...  # exercise

# %% [markdown]
r"""
A product of two features is called an **interaction**: it lets the effect of one depend on the other. We add one for the jump, and one that gives smokers their own slope along BMI. A third column, the square of the age, lets charges bend gently upwards with age.

This is still linear regression. "Linear" means that each column is multiplied by one weight; the columns themselves may be anything we can compute. We use an exact solver, so the new ones need no scaling.
--- vi ---
Tích của hai đặc trưng gọi là một **tương tác** (interaction): nó cho phép ảnh hưởng của đặc trưng này tùy thuộc vào đặc trưng kia. Ta thêm một cột cho bước nhảy, và một cột để người hút thuốc có hệ số góc riêng theo BMI. Ta thêm cả bình phương của tuổi, để đường dự đoán có thể cong nhẹ lên theo tuổi.

Đây vẫn là hồi quy tuyến tính. "Tuyến tính" nghĩa là mỗi cột được nhân với một trọng số; còn bản thân các cột có thể là bất cứ thứ gì ta tính được. Vì dùng cách giải chính xác nên ta không cần chuẩn hóa các cột mới.
"""

# %%
def enriched(X):
    age, bmi, smoker = X[:, 1], X[:, 2], X[:, 5]
    return np.column_stack([X, age**2, bmi * smoker, (bmi >= 30) * smoker])


rich_train, rich_test = enriched(X_raw), enriched(lh.insurance_split(scaled=False).X_test)
w = lh.svd_solve(rich_train, y_train)

# %%
print(f"«training R²|R² huấn luyện»: {lh.r2_score(y_train, rich_train @ w):.4f}")
print(f"«test R²|R² kiểm tra»: {lh.r2_score(y_test, rich_test @ w):.4f}")
print(f"«test RMSE|RMSE kiểm tra»: {lh.rmse(true, dollars(rich_test @ w)):.0f} «dollars|đô la»")
lh.plot_insurance_residuals(dollars(y_train), dollars(rich_train @ w))

# %% [markdown]
r"""
The test score rises from 0.7585 to 0.8756, and the two groups of smokers have merged. It is the *test* score that proves the gain: an extra column can never lower the exact training score, even if it holds pure noise.

The scatter below the band remains. Those people cost far more than predicted, perhaps through an illness or an accident, and neither plot offers a pattern to explain it. They pull every prediction up a little, which is why the band sits just above zero. To do better we would need facts that this table does not hold.

## Recap

- Judge a model on rows that it has never seen.
- RMSE gives the typical miss in the target's own units.
- $R^2$ compares the model with guessing the mean: 1 is perfect, 0 is no better, and there is no floor.
- Every sound solver reaches the same fit. If one does not, suspect the rate, the epochs or a bug.
- A pattern in the residuals is a feature waiting to be added.
--- vi ---
Điểm số trên tập kiểm tra tăng từ 0.7585 lên 0.8756, và hai nhóm người hút thuốc đã nhập làm một. Phải là điểm số trên tập *kiểm tra* thì mới chứng tỏ mô hình tốt lên: thêm một cột không bao giờ làm giảm điểm số của nghiệm chính xác trên tập huấn luyện, kể cả khi cột đó toàn là nhiễu.

Các chấm rải rác bên dưới dải thì vẫn còn. Chi phí của những người này cao hơn dự đoán rất nhiều, có lẽ vì bệnh tật hay tai nạn, và cả hai đồ thị đều không cho thấy quy luật nào để giải thích. Họ kéo mọi dự đoán lên một chút, vì thế dải mới nằm hơi cao hơn số không. Muốn làm tốt hơn, ta cần những thông tin mà bảng này không có.

## Tóm tắt

- Hãy đánh giá mô hình trên những hàng nó chưa từng thấy.
- RMSE cho biết sai số điển hình, theo đúng đơn vị của mục tiêu.
- $R^2$ so mô hình với cách đoán giá trị trung bình: 1 là hoàn hảo, 0 là không hơn gì, và không có giới hạn dưới.
- Mọi cách giải đúng đều cho cùng một mô hình. Nếu có cách nào lệch đi, hãy xem lại tốc độ học, số epoch hoặc tìm lỗi trong mã.
- Mỗi quy luật còn sót trong phần dư đều gợi ý một đặc trưng nên thêm vào.
"""

# %%
lh.progress(8)

# %% [markdown]
r"""
You now have every piece. Next you put them together on real, untidy data, in PyTorch: [09 · Project: life expectancy](09_life_expectancy.ipynb).
--- vi ---
Giờ bạn đã có đủ mọi mảnh ghép. Ở bài tiếp theo, bạn sẽ ráp chúng lại trên dữ liệu thật và lộn xộn, bằng PyTorch: [09 · Dự án: tuổi thọ](09_life_expectancy.ipynb).
"""
