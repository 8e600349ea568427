# %% [markdown]
r"""
# 11 · Regularisation

**Can a model fit its data too well?**

So far a lower loss has always been good news. In this lesson we build a model that hugs every training point and is useless, and then we rescue it. By the end, in about 45 minutes, you will be able to

- fit curves with linear regression, and recognise when a curve has learned the noise;
- compare models fairly by cross-validation;
- derive and write ridge regression, and say what it does to the loss bowl.
--- vi ---
# 11 · Điều chuẩn

**Một mô hình có thể khớp dữ liệu tốt quá mức không?**

Cho đến giờ, mất mát giảm luôn là tin vui. Trong bài này, ta sẽ dựng một mô hình bám sát từng điểm huấn luyện mà lại vô dụng, rồi tìm cách cứu nó. Sau khoảng 45 phút, bạn sẽ biết cách

- khớp đường cong bằng hồi quy tuyến tính, và nhận ra khi nào đường cong đã học cả nhiễu;
- so sánh các mô hình một cách công bằng nhờ xác thực chéo;
- tìm công thức và viết mã cho hồi quy ridge, rồi giải thích nó làm gì với cái bát mất mát.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Curves from a linear model

Someone reads a cheap thermometer 15 times in one day. We want the temperature at the hours in between. The readings are simulated, so for once we know the truth: a smooth wave, plus random **noise** of about 1 °C in each reading.

No straight line follows a wave. But "linear" regression only has to be linear in the *weights*, and the features are ours to choose. So let us use the powers of $x$, up to some **degree** $p$:

$$\hat y = w_0 + w_1 x + w_2 x^2 + \dots + w_p x^p$$

This is still $\hat y = Xw$. The row for one reading is $(1, x, x^2, \dots, x^p)$, so $X$ has shape $N \times (p + 1)$, and every solver that we know works unchanged. High powers of 24 are enormous, so we first squeeze the hours into the range from $-1$ to $1$.
--- vi ---
## 1. Đường cong từ một mô hình tuyến tính

Một người dùng chiếc nhiệt kế rẻ tiền để đo nhiệt độ 15 lần trong một ngày. Ta muốn biết nhiệt độ vào những giờ nằm giữa các lần đo. Số đo ở đây là mô phỏng, nên lần này ta biết quy luật thật: một đường sóng trơn, cộng với **nhiễu** (noise) ngẫu nhiên cỡ 1 °C ở mỗi lần đo.

Không đường thẳng nào bám theo được một đường sóng. Nhưng hồi quy "tuyến tính" chỉ cần tuyến tính theo các *trọng số*, còn đặc trưng thì ta tùy ý chọn. Vậy hãy dùng các lũy thừa của $x$, đến một **bậc** (degree) $p$ nào đó:

$$\hat y = w_0 + w_1 x + w_2 x^2 + \dots + w_p x^p$$

Đây vẫn là $\hat y = Xw$. Hàng ứng với một lần đo là $(1, x, x^2, \dots, x^p)$, nên $X$ có kích thước $N \times (p + 1)$, và mọi cách giải đã học đều dùng được nguyên vẹn. Lũy thừa bậc cao của 24 rất lớn, nên trước hết ta co số giờ về khoảng từ $-1$ đến $1$.
"""

# %%
hours, y = lh.simulated_day(readings=15, seed=1)
x = hours / 12 - 1

lh.plot_three_fits()

# %% [markdown]
r"""
The line is too stiff. Degree 4 is close to the truth. Degree 12 passes nearest to the dots, and would have you in a winter coat at two in the morning.

### Exercise: polynomial features

Build $X$ from a flat array `x`: ones first, highest power last. For `x = [2, 3]` and degree 2, the rows are `[1, 2, 4]` and `[1, 3, 9]`. Degree 0 gives the column of ones alone.
--- vi ---
Đường thẳng thì quá cứng. Bậc 4 khá sát với nhiệt độ thật. Bậc 12 đi gần các điểm nhất, nhưng nếu tin nó thì bạn phải mặc áo rét lúc hai giờ sáng.

### Bài tập: đặc trưng đa thức

Hãy dựng $X$ từ mảng một chiều `x`: cột toàn số một đứng đầu, lũy thừa cao nhất đứng cuối. Với `x = [2, 3]` và bậc 2, hai hàng là `[1, 2, 4]` và `[1, 3, 9]`. Bậc 0 chỉ cho cột toàn số một.
"""

# %%
polynomial_features = ...  # exercise

# %% [markdown]
r"""
## 2. Too stiff, too supple

With real data there is no dashed line to compare with. What we can do is take more readings, keep them out of the fit, and see how well each curve predicts them. Rows that we use like this, to *choose* between models, are a **validation set**. Ours has 60 readings. The score is lesson 08's RMSE, the typical miss in °C.

**Predict first.** As the degree rises from 0 to 12, what happens to the training error? And to the validation error?

1. Step through the degrees with the +1 button. Where is the validation error lowest?
2. Watch the training error cross the dotted line. How can a curve miss by less than the noise?
3. Stay at degree 12, and switch to 100 training readings.
--- vi ---
## 2. Quá cứng và quá dẻo

Với dữ liệu thật, ta không có đường nét đứt nào để đối chiếu. Nhưng ta có thể đo thêm, để riêng các số đo mới, không dùng chúng khi khớp, rồi xem mỗi đường cong dự đoán chúng tốt đến đâu. Những hàng được dùng để *chọn* mô hình như vậy gọi là **tập xác thực** (validation set). Tập của ta có 60 số đo. Thước đo là RMSE của bài 08, tức mức sai lệch điển hình tính bằng °C.

**Hãy đoán trước.** Khi bậc tăng từ 0 lên 12, sai số huấn luyện thay đổi ra sao? Còn sai số xác thực?

1. Bấm nút +1 để đi qua từng bậc. Sai số xác thực thấp nhất ở đâu?
2. Để ý lúc sai số huấn luyện xuống dưới đường chấm. Làm sao một đường cong lại sai ít hơn cả nhiễu được?
3. Giữ bậc 12 rồi chuyển sang 100 số đo huấn luyện.
"""

# %%
lh.explore_overfitting(polynomial_features=polynomial_features)

# %% [markdown]
r"""
The training error can only fall: a curve of higher degree can always copy a lower one, by giving its new weight the value zero. The validation error makes a U, with its bottom at degrees 4 and 5.

On the left the model **underfits**: it cannot bend enough, and both errors are large. On the right it **overfits**. The only way to miss by much less than the noise is to copy the noise, and new readings have different noise. With 100 readings the same degree 12 behaves well, because 13 weights can no longer chase every point. Overfitting means too many weights *for the data that you have*.

### Exercise: which model would you use?

| Model | Degree | Training RMSE | Validation RMSE |
|:--|--:|--:|--:|
| a | 1 | `4.1` | `4.1` |
| b | 2 | `2.6` | `2.8` |
| c | 6 | `1.4` | `1.9` |
| d | 11 | `0.2` | `7.5` |
--- vi ---
Sai số huấn luyện chỉ có thể giảm: đường cong bậc cao luôn bắt chước được đường bậc thấp hơn, chỉ cần cho trọng số mới bằng không. Sai số xác thực thì vẽ thành hình chữ U, với đáy ở bậc 4 và bậc 5.

Ở phía trái, mô hình **chưa khớp** (underfit): nó không uốn đủ, và cả hai sai số đều lớn. Ở phía phải, nó **quá khớp** (overfit). Muốn sai ít hơn hẳn mức nhiễu thì chỉ có cách chép lại nhiễu, mà các số đo mới lại mang nhiễu khác. Với 100 số đo, chính bậc 12 ấy lại chạy tốt, vì 13 trọng số không còn đuổi theo từng điểm được nữa. Quá khớp nghĩa là có quá nhiều trọng số *so với lượng dữ liệu bạn có*.

### Bài tập: bạn chọn mô hình nào?

| Mô hình | Bậc | RMSE huấn luyện | RMSE xác thực |
|:--|--:|--:|--:|
| a | 1 | `4.1` | `4.1` |
| b | 2 | `2.6` | `2.8` |
| c | 6 | `1.4` | `1.9` |
| d | 11 | `0.2` | `7.5` |
"""

# %%
degree_to_trust = ...  # exercise

# %% [markdown]
r"""
## 3. Cross-validation: every row takes a turn

Sixty spare readings were a luxury. With only 15, we cannot afford to set many aside, and a score from three would be mostly luck. **Cross-validation** gets round this. Deal the rows into five **folds**, like cards. Hold one fold out, fit on the other four, and predict the held-out rows. After five rounds, every row has been predicted once by a model that never saw it.
--- vi ---
## 3. Xác thực chéo: hàng nào cũng đến lượt

Không phải lúc nào ta cũng có sẵn sáu mươi số đo chỉ để xác thực. Nếu chỉ có 15, ta không thể để riêng ra nhiều, mà chấm điểm bằng ba số đo thì phần lớn là may rủi. **Xác thực chéo** (cross-validation) gỡ được thế khó này. Ta chia các hàng thành năm **phần** (fold), như chia bài. Để riêng một phần, khớp mô hình trên bốn phần kia, rồi dự đoán các hàng đã để riêng. Sau năm lượt, hàng nào cũng đã được dự đoán một lần bởi một mô hình chưa từng thấy nó.
"""

# %%
folds = np.arange(len(y)) % 5  # «0, 1, 2, 3, 4, then 0 again|0, 1, 2, 3, 4, rồi quay lại 0»
lh.plot_folds(hours, folds)

# %% [markdown]
r"""
### Exercise: repair the cross-validation

This function always prefers the highest degree, which should make you suspicious. Its argument `model` is a function that learns from its first two arguments and returns predictions for the rows of its third. `held_out` is an array of True and False: `X[held_out]` keeps the rows marked True, and `~` swaps True and False. Find the faulty line, and repair it.
--- vi ---
### Bài tập: sửa hàm xác thực chéo

Hàm dưới đây lúc nào cũng chuộng bậc cao nhất, một dấu hiệu rất đáng ngờ. Đối số `model` là một hàm: nó học từ hai đối số đầu rồi trả về dự đoán cho các hàng của đối số thứ ba. `held_out` là mảng gồm True và False: `X[held_out]` giữ các hàng được đánh dấu True, còn `~` đổi True thành False và ngược lại. Hãy tìm dòng sai và sửa lại.
"""

# %%
cross_validate = ...  # exercise

# %%
def plain_model(X_train, y_train, X_new):
    return X_new @ lh.least_squares(X_train, y_train)


for degree in range(1, 9):
    error = lh.cross_validate(lh.polynomial_features(x, degree), y, folds, plain_model)
    print(f"«degree|bậc» {degree}: «cross-validated RMSE|RMSE xác thực chéo» {error:.2f}")

# %% [markdown]
r"""
From the 15 readings alone, cross-validation picks degree 4, with an error of 1.30. We would now fit that degree once more, on all the rows. The folds must imitate the way that the model will be used: we want to fill in hours, so we mixed them, but lesson 09 wanted new countries, so it held out whole countries.

## 4. Ridge: put a price on large weights

Lowering the degree is a blunt cure, and with a table of ordinary features there is no degree to lower. To find a better cure, look at the weights of the wild curve. We standardise the powers first, as in lesson 07, so that their weights can be compared.
--- vi ---
Chỉ từ 15 số đo, xác thực chéo đã chọn ra bậc 4, với sai số 1.30. Sau đó ta khớp lại bậc này một lần nữa trên toàn bộ các hàng. Cách chia phần phải giống với cách mô hình sẽ được dùng: ta muốn điền vào các giờ còn trống nên trộn các giờ với nhau, còn bài 09 muốn dự đoán cho quốc gia chưa gặp nên để riêng trọn từng quốc gia.

## 4. Ridge: bắt trọng số lớn phải trả giá

Hạ bậc là cách chữa khá thô, và với một bảng gồm các đặc trưng thông thường thì cũng chẳng có bậc nào để hạ. Muốn tìm cách hay hơn, hãy nhìn vào các trọng số của đường cong uốn loạn kia. Ta chuẩn hóa z-score các lũy thừa trước, như ở bài 07, để so sánh được trọng số của chúng.
"""

# %%
for degree in (4, 12):
    powers = lh.polynomial_features(x, degree)[:, 1:]  # «without the ones|bỏ cột toàn số một»
    w = lh.least_squares(lh.add_ones(lh.standardize(powers, powers)), y)
    print(f"«degree|bậc» {degree}:", " ".join(f"{weight:.0f}" for weight in w[1:]))

# %% [markdown]
r"""
The temperature moves by a few degrees, yet the second model's weights run into the thousands. They cancel almost perfectly at the 15 readings, and fail to cancel in between. So let us charge for size. **Ridge regression** minimises the loss plus a **penalty** on the squared weights:

$$L_{\text{ridge}} = \frac{1}{2N}\lVert Xw - y\rVert^2 + \frac{\alpha}{2}\left(w_1^2 + w_2^2 + \dots + w_{d-1}^2\right)$$

The number $\alpha$ (alpha) is the price, and we choose it. A weight now grows only if it lowers the loss by more than it costs. Reining a model in like this is called **regularisation**. The intercept $w_0$ is left out: it only sets the level, and we have no reason to pull temperatures towards 0 °C.

Find the bottom as in lesson 05. The slope of $\tfrac{\alpha}{2} w_j^2$ is $\alpha w_j$, so the penalty adds $\alpha w_j$ to every entry of the gradient except the first. To write that with a matrix, take the $d \times d$ identity and put a zero in its top left corner. With three weights:

$$D = \begin{pmatrix} 0 & 0 & 0 \\ 0 & 1 & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad\qquad Dw = \begin{pmatrix} 0 \\ w_1 \\ w_2 \end{pmatrix}$$

Set the gradient to zero, multiply out the bracket, and gather the terms that hold $w$:

$$\frac{X^\top (Xw - y)}{N} + \alpha D w = 0 \qquad\Longrightarrow\qquad \underbrace{\left(\frac{X^\top X}{N} + \alpha D\right)}_{d \times d}\ \underbrace{w}_{d} = \underbrace{\frac{X^\top y}{N}}_{d}$$

It is the normal equation with a little added along the diagonal. At $\alpha = 0$ we are back to least squares.

### Exercise: ridge

Solve that equation for $w$, with any number $d$ of weights. The argument `penalty` is $\alpha$, and may be zero. Use `X` as it comes, without scaling it; it may be an array of whole numbers. `np.eye(d)` makes the identity.
--- vi ---
Nhiệt độ chỉ lên xuống vài độ, vậy mà trọng số của mô hình thứ hai lên tới hàng nghìn. Chúng triệt tiêu nhau gần như hoàn hảo tại 15 điểm đo, nhưng ở giữa các điểm ấy thì không. Vậy ta hãy phạt những trọng số lớn. **Hồi quy ridge** (ridge regression) cực tiểu hóa mất mát cộng với một **khoản phạt** (penalty) theo bình phương các trọng số:

$$L_{\text{ridge}} = \frac{1}{2N}\lVert Xw - y\rVert^2 + \frac{\alpha}{2}\left(w_1^2 + w_2^2 + \dots + w_{d-1}^2\right)$$

Số $\alpha$ (alpha) là mức phạt, do ta chọn. Giờ đây một trọng số chỉ lớn lên nếu nhờ đó mất mát giảm nhiều hơn khoản phạt phải trả thêm. Việc kìm mô hình lại như vậy gọi là **điều chuẩn** (regularisation). Hệ số chặn $w_0$ được miễn phạt: nó chỉ đặt mức chung, và ta chẳng có lý do gì để kéo nhiệt độ về 0 °C.

Ta tìm đáy bát như ở bài 05. Độ dốc của $\tfrac{\alpha}{2} w_j^2$ là $\alpha w_j$, nên khoản phạt cộng thêm $\alpha w_j$ vào mọi phần tử của gradient, trừ phần tử đầu. Để viết điều đó bằng ma trận, ta lấy ma trận đơn vị $d \times d$ rồi thay phần tử ở góc trên bên trái bằng số không. Với ba trọng số:

$$D = \begin{pmatrix} 0 & 0 & 0 \\ 0 & 1 & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad\qquad Dw = \begin{pmatrix} 0 \\ w_1 \\ w_2 \end{pmatrix}$$

Cho gradient bằng không, phá ngoặc, rồi gom các số hạng chứa $w$:

$$\frac{X^\top (Xw - y)}{N} + \alpha D w = 0 \qquad\Longrightarrow\qquad \underbrace{\left(\frac{X^\top X}{N} + \alpha D\right)}_{d \times d}\ \underbrace{w}_{d} = \underbrace{\frac{X^\top y}{N}}_{d}$$

Đây chính là phương trình chuẩn, được cộng thêm một chút dọc theo đường chéo. Khi $\alpha = 0$, ta trở về bình phương nhỏ nhất.

### Bài tập: hồi quy ridge

Hãy giải phương trình trên để tìm $w$, với số trọng số $d$ bất kỳ. Đối số `penalty` là $\alpha$, và có thể bằng không. Cứ dùng `X` như được truyền vào, không chuẩn hóa; nó có thể là mảng số nguyên. `np.eye(d)` tạo ma trận đơn vị.
"""

# %%
ridge = ...  # exercise

# %% [markdown]
r"""
The explorer runs your `ridge` on the standardised powers.

**Predict first.** What curve will be left when the penalty is huge?

1. At degree 12, raise the penalty slowly. Watch the weights and the two errors.
2. Go all the way to `100`.
3. Set the penalty to `0.001`, then move the degree between 4 and 12. How much does it still matter?
--- vi ---
Bảng tương tác chạy hàm `ridge` của bạn trên các lũy thừa đã chuẩn hóa.

**Hãy đoán trước.** Khi mức phạt rất lớn, đường cong sẽ có hình gì?

1. Ở bậc 12, tăng dần mức phạt. Quan sát các trọng số và hai sai số.
2. Kéo hẳn lên `100`.
3. Đặt mức phạt là `0.001`, rồi cho bậc chạy từ 4 đến 12. Bậc còn quan trọng đến mức nào?
"""

# %%
lh.explore_ridge(ridge=ridge)

# %% [markdown]
r"""
The U is back, mirrored: too little penalty overfits, and too much underfits. In between, the weights fall to single figures and every degree from 4 to 12 predicts about as well as the best plain fit. The training error got *worse* on the way. That is the bargain. At `100` little but the unpenalised intercept is left, and the curve is almost flat, at the mean temperature.

## 5. Ridge rounds the bowl

Why does so small a penalty do so much? Between $-1$ and $1$, high powers look alike, and lesson 05 showed what similar columns do: they stretch the bowl into a long valley. Its floor is nearly level, so a little noise can push the lowest point a long way along it. Here is the bowl for just two standardised features, $x^3$ and $x^5$.

**Predict first.** The penalty is itself a perfectly round bowl, centred on the cross at zero. When we add it, which way will the bottom move first: along the valley or across it?

1. Try the penalties `0.02`, `0.1` and `2`, and compare the two shares kept.
2. Watch the shape of the contours, and the ratio of the curvatures.
--- vi ---
Chữ U lại xuất hiện, nhưng hai phía đổi chỗ cho nhau: phạt quá nhẹ thì quá khớp, phạt quá nặng thì chưa khớp. Ở khoảng giữa, các trọng số chỉ còn cỡ vài đơn vị, và mọi bậc từ 4 đến 12 đều dự đoán tốt gần ngang với mô hình không phạt tốt nhất. Trong lúc đó sai số huấn luyện lại *tăng lên*. Đó là cái giá ta chấp nhận. Ở mức `100`, hầu như chỉ còn lại hệ số chặn không bị phạt, và đường cong gần như nằm ngang ở nhiệt độ trung bình.

## 5. Ridge khiến cái bát tròn lại

Vì sao khoản phạt nhỏ thế mà tác dụng lớn vậy? Trong khoảng từ $-1$ đến $1$, các lũy thừa bậc cao trông rất giống nhau, và bài 05 đã cho thấy các cột giống nhau gây ra điều gì: chúng kéo cái bát thành một thung lũng dài. Đáy thung lũng gần như bằng phẳng, nên chỉ chút nhiễu cũng đẩy điểm thấp nhất đi rất xa. Dưới đây là cái bát của riêng hai đặc trưng đã chuẩn hóa, $x^3$ và $x^5$.

**Hãy đoán trước.** Bản thân khoản phạt là một cái bát tròn vành vạnh, có tâm tại dấu cộng ở gốc tọa độ. Khi cộng nó vào, đáy bát sẽ dịch theo hướng nào trước: dọc hay ngang thung lũng?

1. Thử các mức phạt `0.02`, `0.1` và `2`, rồi so sánh tỉ lệ được giữ lại theo hai hướng.
2. Quan sát hình dạng các đường đồng mức và tỉ số giữa hai độ cong.
"""

# %%
lh.explore_rounder_bowl()

# %% [markdown]
r"""
The bottom slides along the valley first. To see why, cut along one axis of the bowl, with curvature $\lambda$ as in lesson 04. Let $u$ be the position along that axis, and $u^*$ the least-squares position. On the cut, the loss rises from its lowest value by $\tfrac12 \lambda (u - u^*)^2$, and the penalty adds $\tfrac12 \alpha u^2$. Set the slope of their sum to zero:

$$\lambda (u - u^*) + \alpha u = 0 \qquad\Longrightarrow\qquad u = \frac{\lambda}{\lambda + \alpha}\, u^*$$

**Ridge adds $\alpha$ to every curvature, and keeps the share $\lambda / (\lambda + \alpha)$ of each direction.** A steep direction, which the data pin down, is hardly touched. A flat one, which is mostly noise, almost vanishes. The rounder bowl also suits gradient descent, and it has a single lowest point even if a column is repeated.

In lesson 06's terms, each axis belongs to a singular value $\sigma$ of the centred features, with $\lambda = \sigma^2 / N$. Least squares divides by $\sigma$. Ridge divides by $\sigma$ and then multiplies by the share $\sigma^2 / (\sigma^2 + N\alpha)$. Where the cut-off switched small singular values off, ridge is a dimmer. Let us check that this route through the SVD gives the same answer as `lh.ridge`.
--- vi ---
Đáy bát trượt dọc theo thung lũng trước. Để hiểu vì sao, hãy cắt dọc theo một trục của cái bát, có độ cong $\lambda$ như ở bài 04. Gọi $u$ là vị trí trên trục ấy, và $u^*$ là vị trí của nghiệm bình phương nhỏ nhất. Trên lát cắt, mất mát cao hơn mức thấp nhất một lượng $\tfrac12 \lambda (u - u^*)^2$, còn khoản phạt cộng thêm $\tfrac12 \alpha u^2$. Cho độ dốc của tổng này bằng không:

$$\lambda (u - u^*) + \alpha u = 0 \qquad\Longrightarrow\qquad u = \frac{\lambda}{\lambda + \alpha}\, u^*$$

**Ridge cộng $\alpha$ vào mọi độ cong, và theo mỗi hướng chỉ giữ lại tỉ lệ $\lambda / (\lambda + \alpha)$.** Hướng dốc, vốn được dữ liệu xác định chắc chắn, hầu như không đổi. Hướng thoải, vốn phần lớn là nhiễu, gần như biến mất. Cái bát tròn hơn cũng dễ cho hạ gradient hơn, và nó có đúng một điểm thấp nhất ngay cả khi có cột bị lặp.

Nói theo bài 06, mỗi trục ứng với một giá trị suy biến $\sigma$ của các đặc trưng đã trừ trung bình, với $\lambda = \sigma^2 / N$. Bình phương nhỏ nhất chia cho $\sigma$. Ridge chia cho $\sigma$ rồi nhân thêm với tỉ lệ $\sigma^2 / (\sigma^2 + N\alpha)$. Nếu ngưỡng cắt là công tắc tắt hẳn các giá trị suy biến nhỏ, thì ridge là núm vặn làm chúng mờ dần. Ta kiểm tra xem cách tính qua SVD này có cho cùng đáp số với `lh.ridge` không.
"""

# %%
powers = lh.polynomial_features(x, 12)[:, 1:]
Z, alpha = lh.standardize(powers, powers), 0.001
U, sigma, Vt = np.linalg.svd(Z, full_matrices=False)
shares = sigma**2 / (sigma**2 + len(y) * alpha)
by_svd = Vt.T @ (shares * (U.T @ (y - y.mean())) / sigma)

print("«shares kept|tỉ lệ giữ lại»:", " ".join(f"{share:.2f}" for share in shares))
print("«same as ridge|trùng với ridge»:", np.allclose(by_svd, lh.ridge(lh.add_ones(Z), y, alpha)[1:]))

# %% [markdown]
r"""
Of the 12 directions, about half are kept and the rest are dimmed away. That is why this curve of degree 12 behaves like one of much lower degree.

### Exercise: how much is kept?

One axis of a bowl has curvature `0.02`, and the penalty is `0.08`. What share of the least-squares answer does ridge keep along that axis? Give a number between 0 and 1.
--- vi ---
Trong 12 hướng, khoảng một nửa được giữ lại, số còn lại bị làm mờ đi. Vì thế đường cong bậc 12 này trông giống một đường có bậc thấp hơn nhiều.

### Bài tập: giữ lại bao nhiêu?

Một trục của cái bát có độ cong `0.02`, và mức phạt là `0.08`. Theo trục đó, ridge giữ lại tỉ lệ bao nhiêu của nghiệm bình phương nhỏ nhất? Hãy trả lời bằng một số từ 0 đến 1.
"""

# %%
share_kept_by_ridge = ...  # exercise

# %% [markdown]
r"""
## 6. Choose, then test once

The training loss cannot choose $\alpha$: it would always say zero. So we try powers of ten on the validation set. But the winner of a contest has usually had some luck in it, so its validation score flatters it. For the score that we report, we need a third set, the **test set**, which has had no say in any choice.

In the code below, the scaling happens *inside* the model, from its training rows. Written that way, it stays honest under cross-validation too.
--- vi ---
## 6. Chọn xong mới kiểm tra, và chỉ một lần

Ta không thể chọn $\alpha$ theo mất mát huấn luyện, vì mất mát ấy luôn thấp nhất khi không phạt gì. Vì vậy ta thử các lũy thừa của mười trên tập xác thực. Nhưng kẻ thắng một cuộc thi thường có phần gặp may, nên điểm xác thực của nó hơi đẹp hơn thực lực. Để có con số đem đi báo cáo, ta cần tập thứ ba là **tập kiểm tra** (test set), tập chưa hề tham gia vào lựa chọn nào.

Trong đoạn mã dưới đây, việc chuẩn hóa diễn ra *bên trong* mô hình, dựa trên các hàng huấn luyện của nó. Viết như vậy thì khi xác thực chéo cũng không bị rò rỉ dữ liệu.
"""

# %%
def ridge_model(X_train, y_train, X_new, penalty):
    Z_train = lh.standardize(X_train[:, 1:], X_train[:, 1:])
    Z_new = lh.standardize(X_train[:, 1:], X_new[:, 1:])
    return lh.add_ones(Z_new) @ lh.ridge(lh.add_ones(Z_train), y_train, penalty)


def error_on(day, penalty):
    new_hours, new_y = day
    X, X_new = lh.polynomial_features(x, 12), lh.polynomial_features(new_hours / 12 - 1, 12)
    return lh.rmse(new_y, ridge_model(X, y, X_new, penalty))

# %%
validation, test = lh.simulated_day(60, seed=100), lh.simulated_day(60, seed=200)

errors = {penalty: error_on(validation, penalty) for penalty in (1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1)}
best = min(errors, key=errors.get)
print(f"«best penalty|mức phạt tốt nhất»: {best}, «validation RMSE|RMSE xác thực» {errors[best]:.2f}")
print(f"«test RMSE|RMSE kiểm tra»: {error_on(test, best):.2f}")

# %% [markdown]
r"""
The test error, 1.31, is the one to report. No model can beat the noise of 1 °C in the long run, so it is a good result from 15 readings. In scikit-learn the same model is `Ridge(alpha=N * penalty)`, because its loss is a sum where ours is a mean.

### Exercise: why standardise?

You fit ridge to house prices *without* standardising. One feature is the distance to the city centre. You change its unit from metres to kilometres, and keep the same penalty. What happens to that feature's effect on the predictions?

- **a.** Nothing: units never matter in linear regression.
- **b.** It is shrunk more than before.
- **c.** It is shrunk less than before.
- **d.** It becomes exactly zero.
--- vi ---
Con số cần báo cáo là sai số kiểm tra, 1.31. Xét trên nhiều số đo mới, không mô hình nào sai ít hơn được mức nhiễu 1 °C, nên với 15 số đo thì đây là kết quả tốt. Trong scikit-learn, cùng mô hình này là `Ridge(alpha=N * penalty)`, vì mất mát của thư viện ấy là tổng, còn của ta là trung bình.

### Bài tập: vì sao phải chuẩn hóa?

Bạn dùng ridge để dự đoán giá nhà mà *không* chuẩn hóa. Một đặc trưng là khoảng cách đến trung tâm thành phố. Bạn đổi đơn vị của nó từ mét sang kilômét và giữ nguyên mức phạt. Ảnh hưởng của đặc trưng ấy lên các dự đoán sẽ ra sao?

- **a.** Không đổi: trong hồi quy tuyến tính, đơn vị không bao giờ quan trọng.
- **b.** Bị co lại nhiều hơn trước.
- **c.** Bị co lại ít hơn trước.
- **d.** Trở thành đúng bằng không.
"""

# %%
penalty_and_units = ...  # exercise

# %% [markdown]
r"""
## 7. The lasso: a penalty that selects

That was the last exercise. This section and the next are extras, and can wait for another day.

The **lasso** charges for absolute values instead of squares: its penalty is $\alpha\,(|w_1| + |w_2| + \dots)$. Ridge's pull on a weight, $\alpha w_j$, fades as the weight nears zero, so it never quite gets there. The lasso pulls with the full force $\alpha$ all the way. If the data pull back less than that, the weight sticks at exactly zero, and its feature drops out. Here are both on lesson 08's insurance data.
--- vi ---
## 7. Lasso: khoản phạt biết chọn lọc

Bạn vừa làm xong bài tập cuối. Mục này và mục sau là phần đọc thêm, có thể để dành cho hôm khác.

**Lasso** phạt theo giá trị tuyệt đối thay vì bình phương: khoản phạt của nó là $\alpha\,(|w_1| + |w_2| + \dots)$. Lực kéo của ridge lên một trọng số, $\alpha w_j$, yếu dần khi trọng số tiến về không, nên trọng số chẳng bao giờ về hẳn tới đó. Lasso thì kéo với nguyên lực $\alpha$ cho đến cùng. Nếu dữ liệu kéo ngược lại yếu hơn thế, trọng số sẽ nằm yên đúng ở không, và đặc trưng của nó bị loại. Dưới đây là cả hai phương pháp trên dữ liệu bảo hiểm của bài 08.
"""

# %%
lh.plot_ridge_and_lasso()

split = lh.insurance_split()
for penalty in (0, 0.05):
    w = lh.lasso(split.X_train, split.y_train, penalty)
    score = lh.r2_score(split.y_test, split.X_test @ w)
    print(f"α = {penalty}: {np.count_nonzero(w[1:])} «features, test R²|đặc trưng, R² kiểm tra» {score:.3f}")

# %% [markdown]
r"""
Smoking, age and BMI alone score 0.748, against 0.758 for all eight features. With over a thousand rows for nine weights there was no overfitting to cure, so the gain here is a simpler model. Choose the lasso when you suspect that few features matter, and ridge when many similar ones each carry a little. The corner in $|w_j|$ means that the lasso has no formula like ridge's, so `lh.lasso` improves one weight at a time until none moves.

## 8. A hard case: NIST's Filip data

Wild weights are not always the fault of noise. Filip is a problem that the US standards institute NIST publishes to test software: a polynomial of degree 10 through 82 points, with the right weights certified. Here the task is simply to find them.
--- vi ---
Chỉ riêng việc hút thuốc, tuổi và BMI đã đạt 0.748, so với 0.758 khi dùng cả tám đặc trưng. Với hơn một nghìn hàng cho chín trọng số thì vốn không có quá khớp để chữa, nên cái lợi ở đây là mô hình gọn hơn. Hãy chọn lasso khi bạn ngờ rằng chỉ vài đặc trưng là quan trọng, và chọn ridge khi có nhiều đặc trưng giống nhau, mỗi cái góp một ít. Do $|w_j|$ có một góc nhọn nên lasso không có công thức nghiệm như ridge; `lh.lasso` cải thiện lần lượt từng trọng số cho đến khi không trọng số nào nhúc nhích nữa.

## 8. Một ca khó: dữ liệu Filip của NIST

Trọng số sai lệch không phải lúc nào cũng do nhiễu. Filip là bài toán do viện tiêu chuẩn NIST của Mỹ công bố để thử phần mềm: một đa thức bậc 10 khớp với 82 điểm, kèm các trọng số đúng đã được chứng nhận. Nhiệm vụ ở đây chỉ là tìm lại chúng.
"""

# %% tags=["nbval-ignore-output"]
filip = lh.load_nist("Filip")
lengths = np.linalg.norm(filip.X, axis=0)
print(f"«condition number|hệ số điều kiện»: {np.linalg.cond(filip.X):.0e}")
print(f"«with columns of length 1|khi các cột có độ dài 1»: {np.linalg.cond(filip.X / lengths):.0e}")

by_numpy = np.linalg.lstsq(filip.X, filip.y)[0]
by_course = lh.least_squares(filip.X, filip.y)
for name, w in (("np.linalg.lstsq", by_numpy), ("lh.least_squares", by_course)):
    print(f"{name}: {lh.correct_digits(w, filip.certified):.0f} «correct digits|chữ số đúng»")

# %% [markdown]
r"""
NumPy's solver gets no digit right. Filip's $x$ reaches almost $-9$, so the column of $x^{10}$ is nearly a billion times as long as the column of ones, and the condition number is about $10^{15}$. The smallest singular value then falls under the cut-off, so `lstsq` takes it for rounding error and drops a direction that the answer needs. It has regularised without being asked.

`lh.least_squares` scales every column to length 1 before it takes the SVD. That removes the part of the trouble that was only a matter of units: all 11 singular values clear the cut-off, and seven or more digits survive.

So keep two illnesses apart. If *rounding* spoils the weights, scale the columns and use a better solver. If *noise* spoils them, no solver can help: you need more data, or a penalty.

## Recap

- Powers of a feature let a linear model fit curves. With too many weights for the data, it fits the noise.
- Choose with a validation set or by cross-validation. Report a score from a test set, used once.
- Ridge solves $(X^\top X / N + \alpha D)\,w = X^\top y / N$. Standardise first, and leave the intercept free.
- It adds $\alpha$ to every curvature, which shrinks the flat directions most. The lasso sets weak weights to exactly zero.
--- vi ---
Kết quả của NumPy không có chữ số nào đúng. Trong Filip, $x$ xuống tới gần $-9$, nên cột $x^{10}$ dài gấp gần một tỉ lần cột toàn số một, và hệ số điều kiện vào khoảng $10^{15}$. Khi đó giá trị suy biến nhỏ nhất rơi xuống dưới ngưỡng cắt, nên `lstsq` coi nó là sai số làm tròn và bỏ đi một hướng mà đáp số cần đến. Nó đã điều chuẩn dù chẳng ai yêu cầu.

`lh.least_squares` đưa mọi cột về độ dài 1 rồi mới tính SVD. Việc này loại bỏ phần rắc rối vốn chỉ do đơn vị gây ra: cả 11 giá trị suy biến đều vượt ngưỡng cắt, và ta giữ được ít nhất bảy chữ số đúng.

Vậy hãy phân biệt hai căn bệnh. Nếu trọng số hỏng vì *làm tròn*, hãy đổi thang đo các cột và dùng cách giải tốt hơn. Nếu chúng hỏng vì *nhiễu* thì không cách giải nào cứu được: bạn cần thêm dữ liệu, hoặc một khoản phạt.

## Tóm tắt

- Các lũy thừa của một đặc trưng giúp mô hình tuyến tính khớp được đường cong. Khi có quá nhiều trọng số so với dữ liệu, nó khớp cả nhiễu.
- Hãy chọn mô hình bằng tập xác thực hoặc xác thực chéo. Điểm số báo cáo phải lấy từ tập kiểm tra, và chỉ dùng tập ấy một lần.
- Ridge giải $(X^\top X / N + \alpha D)\,w = X^\top y / N$. Hãy chuẩn hóa trước, và đừng phạt hệ số chặn.
- Ridge cộng $\alpha$ vào mọi độ cong, nên các hướng thoải bị co nhiều nhất. Lasso đưa các trọng số yếu về đúng bằng không.
"""

# %%
lh.progress(11)

# %% [markdown]
r"""
Noise moves the weights. Can we say by how much? Next: [12 · Uncertainty](12_uncertainty.ipynb).
--- vi ---
Nhiễu làm các trọng số xê dịch. Liệu ta có nói được chúng xê dịch bao nhiêu không? Bài tiếp theo: [12 · Độ bất định](12_uncertainty.ipynb).
"""
