# %% [markdown]
r"""
# 12 · Uncertainty

**Our line prices a 30 m² house at 312.53 million. How much of that number should you believe?**

It came from eight houses. Eight others would have given another line and another price. By the end of this lesson, in about 45 minutes, you will be able to

- measure how far the weights could move, by resampling and by formula;
- read a residual plot, to see whether that formula can be trusted;
- give a prediction as an honest range, and pick the right kind of range.
--- vi ---
# 12 · Độ bất định

**Đường thẳng của ta định giá căn nhà 30 m² là 312.53 triệu. Con số ấy đáng tin đến đâu?**

Nó được tính từ tám căn nhà. Nếu lấy tám căn khác, ta sẽ được một đường thẳng khác và một mức giá khác. Bài này đo **độ bất định** (uncertainty) ấy. Sau khoảng 45 phút, bạn sẽ biết cách

- đo xem các trọng số có thể xê dịch bao xa, bằng cách lấy mẫu lại và bằng công thức;
- đọc đồ thị phần dư để biết công thức ấy có đáng tin không;
- đưa ra dự đoán dưới dạng một khoảng thay vì một con số, và chọn đúng loại khoảng.
"""

# %%
import numpy as np
import pandas as pd

import linreg_helpers as lh

# %%
houses = lh.load_houses()
X = lh.add_ones(houses[["area"]])
y = houses["price"].to_numpy(float)

w = lh.least_squares(X, y)
print(f"«slope|hệ số góc» {w[1]:.2f}, «price at 30 m²|giá nhà 30 m²» {w @ [1, 30]:.2f}")

# %% [markdown]
r"""
## 1. Eight other houses

We would like to collect eight fresh sales many times over, fit a line each time, and see how much the lines differ. We cannot. But our eight houses are the best picture of the market that we have, so we can draw from *them*. Write each house on a card. Draw a card, note it, **put it back**, and repeat until you have eight. Some houses turn up twice and some not at all. That is one **resample**, and refitting on many resamples is called the **bootstrap**.

**Predict first.** Where will the lines agree best: at small areas, at large ones, or in the middle?

1. Press +1 a few times. What does the line do when the largest house is left out?
2. Press play, and watch where the weights land on the bowl.
3. With all the resamples drawn, switch to 32 houses and then to `128`. What happens to the standard deviation of the slopes?
--- vi ---
## 1. Tám căn nhà khác

Lý tưởng nhất là ta thu thập tám giao dịch mới, hết lần này đến lần khác, mỗi lần khớp một đường thẳng, rồi xem các đường khác nhau bao nhiêu. Ta không làm được thế. Nhưng tám căn nhà đang có là tất cả những gì ta biết về thị trường, nên ta có thể rút từ *chính chúng*. Hãy ghi mỗi căn nhà lên một tấm thẻ. Rút một thẻ, ghi lại, **trả nó về chỗ cũ**, và lặp lại cho đến khi đủ tám. Có căn xuất hiện hai lần, có căn vắng mặt. Đó là một lần **lấy mẫu lại** (resample), và việc khớp lại mô hình trên nhiều mẫu như vậy gọi là **bootstrap**.

**Hãy đoán trước.** Các đường thẳng sẽ sát nhau nhất ở đâu: nơi diện tích nhỏ, nơi diện tích lớn, hay ở giữa?

1. Bấm +1 vài lần. Đường thẳng thay đổi ra sao khi căn nhà lớn nhất vắng mặt?
2. Bấm nút chạy và xem các trọng số rơi vào đâu trên cái bát.
3. Khi đã rút hết các mẫu, chuyển sang 32 căn nhà rồi `128` căn. Độ lệch chuẩn của các hệ số góc thay đổi thế nào?
"""

# %%
lh.explore_resampling()

# %% [markdown]
r"""
The lines make a bow tie. They agree among the houses, a little to the small side of the middle, and fan out at both ends. The largest house was cheap for its size, so without it the line usually gets steeper.

On the bowl, the weights scatter **along the valley**: a steeper slope with a lower intercept fits almost equally well. The flat direction that made descent slow in lesson 04, and that ridge shrank in lesson 11, is the direction in which the data are unsure.

The standard deviation of a weight over such repeats is its **standard error**, or SE. Four times as many houses roughly halves it.

### Exercise: repair the bootstrap

Each row of `samples` lists the row numbers of one resample, such as `[2, 0, 2, 3]`, and `np.linalg.lstsq(X, y)[0]` gives least-squares weights. Yet this function's slopes scatter around zero, as if area had nothing to do with price. Find out why, and repair it.
--- vi ---
Các đường thẳng xếp thành hình chiếc nơ. Chúng sát nhau ở vùng có các căn nhà, hơi lệch về phía diện tích nhỏ, và xòe ra ở hai đầu. Căn lớn nhất được bán khá rẻ so với diện tích, nên khi vắng nó, đường thẳng thường dốc hơn.

Trên cái bát, các trọng số rải **dọc theo thung lũng**: hệ số góc lớn hơn đi kèm hệ số chặn nhỏ hơn thì vẫn khớp tốt gần như cũ. Hướng thoải từng làm hạ gradient chậm chạp ở bài 04, và bị ridge co lại ở bài 11, chính là hướng mà dữ liệu cho ta biết ít nhất.

Độ lệch chuẩn của một trọng số qua các lần lặp như vậy gọi là **sai số chuẩn** (standard error) của nó, viết tắt là SE. Số căn nhà tăng gấp bốn thì sai số chuẩn giảm khoảng một nửa.

### Bài tập: sửa hàm bootstrap

Mỗi hàng của `samples` liệt kê chỉ số các hàng trong một mẫu, chẳng hạn `[2, 0, 2, 3]`, còn `np.linalg.lstsq(X, y)[0]` cho các trọng số bình phương nhỏ nhất. Vậy mà các hệ số góc do hàm này tính ra lại rải quanh số không, cứ như diện tích chẳng liên quan gì đến giá. Hãy tìm nguyên nhân và sửa lại.
"""

# %%
bootstrap_weights = ...  # exercise

# %% [markdown]
r"""
## 2. What a formula must assume

There is also a formula for standard errors, which needs no resampling. In return we must accept a story about where the data come from: there are true weights $w^*$, and each price is the true line plus some random noise $\varepsilon$ (epsilon).

$$y = Xw^* + \varepsilon$$

The story makes three assumptions:

1. **The right shape.** The noise averages zero everywhere, so the model has missed no curve.
2. **Equal noise.** It has the same standard deviation, $\tau$ (tau), in every row.
3. **Independence.** One row's noise tells you nothing about another's.

We never see the noise, but the residuals are our best estimate of it, so plot them. If the story holds, they form an even band with no pattern. Each broken assumption leaves a mark of its own.
--- vi ---
## 2. Công thức cần những giả định gì

Sai số chuẩn còn có một công thức tính, không cần lấy mẫu lại. Đổi lại, ta phải chấp nhận một kịch bản về cách dữ liệu được sinh ra: có một bộ trọng số thật $w^*$, và mỗi mức giá bằng giá trên đường thẳng thật cộng với nhiễu ngẫu nhiên $\varepsilon$ (epsilon).

$$y = Xw^* + \varepsilon$$

Kịch bản ấy gồm ba giả định:

1. **Đúng dạng.** Ở đâu nhiễu cũng có trung bình bằng không, tức là mô hình không bỏ sót chỗ cong nào.
2. **Nhiễu đều.** Ở mọi hàng, nhiễu có cùng độ lệch chuẩn $\tau$ (tau).
3. **Độc lập.** Nhiễu của hàng này không cho biết gì về nhiễu của hàng khác.

Ta không bao giờ thấy được nhiễu, nhưng phần dư là ước lượng tốt nhất ta có về nó, nên hãy vẽ phần dư. Nếu kịch bản đúng, chúng tạo thành một dải đều, không theo quy luật nào. Mỗi giả định bị vi phạm để lại một dấu vết riêng.
"""

# %%
lh.plot_residual_patterns()

# %% [markdown]
r"""
An arch asks for a new feature, such as a square. A funnel often goes away if you predict the logarithm of the target. A wandering trail means that neighbouring rows repeat one another, like the years of one country in lesson 09, so you have less information than your number of rows suggests.

### Exercise: read the residuals

A model of rents is right on average for flats of every size. It misses small flats by about 1 million either way, and large ones by about 10 million either way. Which assumption does that break?

- **a.** None of them.
- **b.** The right shape.
- **c.** Independence.
- **d.** Equal noise.
--- vi ---
Hình vòm cho biết ta cần thêm đặc trưng, chẳng hạn một số hạng bình phương. Hình phễu thường mất đi nếu ta dự đoán logarit của mục tiêu. Một vệt uốn lượn nghĩa là các hàng kề nhau lặp lại nhau, như các năm của cùng một nước ở bài 09, nên lượng thông tin thật sự ít hơn ta tưởng khi nhìn vào số hàng.

### Bài tập: đọc phần dư

Một mô hình dự đoán giá thuê có sai lệch trung bình bằng không ở mọi cỡ căn hộ. Với từng căn nhỏ, nó lệch lên hoặc xuống khoảng 1 triệu; với căn lớn, khoảng 10 triệu. Giả định nào bị vi phạm?

- **a.** Không giả định nào.
- **b.** Đúng dạng.
- **c.** Độc lập.
- **d.** Nhiễu đều.
"""

# %%
broken_assumption = ...  # exercise

# %% [markdown]
r"""
## 3. Standard errors from a formula

We need one fact from probability. The **variance** is the square of the standard deviation. When independent noises are multiplied by numbers and added, their variances add, each multiplied by the *square* of its number:

$$\operatorname{Var}(a_1 \varepsilon_1 + \dots + a_N \varepsilon_N) = \tau^2\,(a_1^2 + \dots + a_N^2)$$

**Step 1: follow the noise into the weights.** Write $C = (X^\top X)^{-1}$, of shape $d \times d$. The normal equation says that $w = C X^\top y$. Put the story in for $y$, and use $C X^\top X = I$:

$$w = C X^\top (Xw^* + \varepsilon) = w^* + \underbrace{C X^\top}_{d \times N}\, \varepsilon$$

So each fitted weight is the true one plus a weighted sum of the noises. For weight $j$, the numbers $a_1, \dots, a_N$ are row $j$ of $A = C X^\top$.

**Step 2: add up their squares.** That sum is row $j$ of $A$ times itself, which is entry $j$ on the diagonal of $A A^\top$. Transposing a product reverses its order, and $C$ equals its own transpose, so $A^\top = XC$. Almost everything cancels, and leaves the diagonal entry $C_{jj}$:

$$A A^\top = C X^\top X C = C \qquad\Longrightarrow\qquad \operatorname{Var}(w_j) = \tau^2\, C_{jj}$$

There is the bowl again. $X^\top X$ holds its curvatures, so the inverse $C$ is large where the bowl is flat.

**Step 3: estimate $\tau$ from the residuals $r_i$.** They are a little smaller than the noise, because the fit has leaned towards it: a line through two houses has no residuals at all. Each weight uses up one row's worth, which leaves $N - d$ **degrees of freedom**. So we divide by that, and call the estimate $s$:

$$s^2 = \frac{r_1^2 + \dots + r_N^2}{N - d} \qquad\qquad \operatorname{SE}(w_j) = s\,\sqrt{C_{jj}}$$

### Exercise: standard errors

Fit the weights with any solver, find $s$, and return all $d$ standard errors. `np.diag(C)` gives the diagonal of a matrix. This time we do need the inverse itself, from `np.linalg.inv`.
--- vi ---
## 3. Tính sai số chuẩn bằng công thức

Ta cần một kết quả của xác suất. **Phương sai** (variance) là bình phương của độ lệch chuẩn. Khi nhân các nhiễu độc lập với những con số rồi cộng lại, phương sai của chúng cũng cộng lại, mỗi phương sai được nhân với *bình phương* của con số tương ứng:

$$\operatorname{Var}(a_1 \varepsilon_1 + \dots + a_N \varepsilon_N) = \tau^2\,(a_1^2 + \dots + a_N^2)$$

**Bước 1: xem nhiễu đi vào trọng số ra sao.** Đặt $C = (X^\top X)^{-1}$, có kích thước $d \times d$. Phương trình chuẩn cho $w = C X^\top y$. Thay $y$ theo kịch bản ở trên, và dùng $C X^\top X = I$:

$$w = C X^\top (Xw^* + \varepsilon) = w^* + \underbrace{C X^\top}_{d \times N}\, \varepsilon$$

Vậy mỗi trọng số tìm được bằng trọng số thật cộng với một tổ hợp của các nhiễu. Với trọng số thứ $j$, các số $a_1, \dots, a_N$ chính là hàng $j$ của $A = C X^\top$.

**Bước 2: cộng bình phương các số ấy.** Tổng ấy là hàng $j$ của $A$ nhân với chính nó, tức phần tử thứ $j$ trên đường chéo của $A A^\top$. Chuyển vị một tích thì thứ tự các thừa số đảo lại, mà $C$ bằng chuyển vị của chính nó, nên $A^\top = XC$. Gần như mọi thứ đều triệt tiêu, chỉ còn phần tử đường chéo $C_{jj}$:

$$A A^\top = C X^\top X C = C \qquad\Longrightarrow\qquad \operatorname{Var}(w_j) = \tau^2\, C_{jj}$$

Ta lại gặp cái bát. $X^\top X$ chứa các độ cong của nó, nên ma trận nghịch đảo $C$ lớn ở nơi bát thoải.

**Bước 3: ước lượng $\tau$ từ các phần dư $r_i$.** Phần dư nhỏ hơn nhiễu một chút, vì mô hình đã nghiêng theo nhiễu: đường thẳng qua hai căn nhà thì chẳng có phần dư nào. Mỗi trọng số tiêu tốn lượng thông tin của một hàng, nên còn lại $N - d$ **bậc tự do** (degrees of freedom). Vì vậy ta chia cho số này, và gọi ước lượng thu được là $s$:

$$s^2 = \frac{r_1^2 + \dots + r_N^2}{N - d} \qquad\qquad \operatorname{SE}(w_j) = s\,\sqrt{C_{jj}}$$

### Bài tập: tính sai số chuẩn

Hãy tìm các trọng số bằng cách giải nào tùy bạn, tính $s$, rồi trả về cả $d$ sai số chuẩn. `np.diag(C)` cho đường chéo của một ma trận. Lần này ta thật sự cần đến ma trận nghịch đảo, tính bằng `np.linalg.inv`.
"""

# %%
standard_errors = ...  # exercise

# %% [markdown]
r"""
To turn a standard error into a range, go $t$ standard errors either way. With many rows, $t$ close to 2 gives a **95% confidence interval**. With few rows $s$ is itself a rough guess, so $t$ must be larger, and the noise must also be bell-shaped. The exact value comes from *Student's t distribution*, and `lh.t_multiplier` works it out from the degrees of freedom.
--- vi ---
Để biến sai số chuẩn thành một khoảng, ta đi về mỗi phía $t$ lần sai số chuẩn. Khi có nhiều hàng, $t$ xấp xỉ 2 cho ta **khoảng tin cậy 95%** (confidence interval). Khi ít hàng, bản thân $s$ chỉ là ước lượng thô, nên $t$ phải lớn hơn, và ta còn cần nhiễu có phân phối hình chuông. Giá trị chính xác lấy từ *phân phối t của Student*, và `lh.t_multiplier` sẽ tính giúp ta từ số bậc tự do.
"""

# %%
t, slope_error = lh.t_multiplier(8 - 2), lh.standard_errors(X, y)[1]
print(f"«standard error|sai số chuẩn» {slope_error:.2f}, t = {t:.2f}")
print(f"«slope between|hệ số góc nằm giữa» {w[1] - t * slope_error:.1f} «and|và» {w[1] + t * slope_error:.1f}")

# %% [markdown]
r"""
For our own houses, a square metre is worth somewhere between 3.8 and 11.9 million. The two decimals in 7.85 were wishful.

What does the 95% promise? Let us invent a market whose true slope we know, sell eight houses in it 2000 times, and count how often the interval catches the truth.
--- vi ---
Với tám căn nhà của ta, mỗi mét vuông đáng giá đâu đó từ 3.8 đến 11.9 triệu. Viết 7.85 với hai chữ số thập phân là quá lạc quan.

Con số 95% hứa hẹn điều gì? Ta hãy dựng một thị trường giả mà ta biết hệ số góc thật, mô phỏng 2000 đợt bán tám căn nhà, rồi đếm xem bao nhiêu lần khoảng tin cậy chứa giá trị thật.
"""

# %%
rng, caught = np.random.default_rng(0), []
for _ in range(2000):
    prices = X @ [75, 8] + rng.normal(0, 35, size=8)  # «the true slope is 8|hệ số góc thật là 8»
    miss = lh.svd_solve(X, prices)[1] - 8
    caught.append(abs(miss) < t * lh.standard_errors(X, prices)[1])
print(f"«intervals that hold the true slope|tỉ lệ khoảng chứa hệ số góc thật»: {np.mean(caught):.0%}")

# %% [markdown]
r"""
The promise is about the recipe: about 95 of every 100 intervals made this way hold the truth.

### Exercise: the price of precision

With four times as many similar houses, every entry of $X^\top X$ is about four times as large, so $C$ is a quarter and the standard error is a half. We have 8 houses. About how many would we need in all, to cut the standard error to a third?
--- vi ---
Lời hứa ấy nói về cách làm: cứ 100 khoảng dựng theo cách này thì có chừng 95 khoảng chứa giá trị thật.

### Bài tập: cái giá của độ chính xác

Nếu số căn nhà tăng gấp bốn và các căn mới cũng tương tự các căn cũ, mọi phần tử của $X^\top X$ lớn lên khoảng bốn lần, nên $C$ còn một phần tư và sai số chuẩn còn một nửa. Ta đang có 8 căn nhà. Cần tổng cộng khoảng bao nhiêu căn để sai số chuẩn chỉ còn một phần ba?
"""

# %%
houses_for_a_third = ...  # exercise

# %% [markdown]
r"""
## 4. A larger table: what does smoking cost?

Now the insurance data, all 1,338 rows, in their own units so that the weights are in dollars. We want to read the weights rather than score predictions, so we hold nothing back. Beside the formula we put the bootstrap, as a second opinion.
--- vi ---
## 4. Một bảng lớn hơn: hút thuốc tốn bao nhiêu?

Giờ ta dùng dữ liệu bảo hiểm, đủ 1338 hàng, giữ nguyên đơn vị để các trọng số tính bằng đô la. Lần này ta muốn đọc các trọng số chứ không chấm điểm dự đoán, nên không cần để riêng hàng nào. Bên cạnh công thức, ta đặt thêm kết quả bootstrap để đối chiếu.
"""

# %%
split = lh.insurance_split(scaled=False)
people = np.vstack([split.X_train, split.X_test])
charges = np.concatenate([split.y_train, split.y_test])

weights = lh.least_squares(people, charges)
print(f"N = {len(charges)}, R² = {lh.r2_score(charges, people @ weights):.4f}")

# %%
samples = np.random.default_rng(0).integers(len(charges), size=(500, len(charges)))
table = {
    "«weight|trọng số»": weights,
    "«SE by formula|SE theo công thức»": lh.standard_errors(people, charges),
    "«SE by bootstrap|SE theo bootstrap»": lh.bootstrap_weights(people, charges, samples).std(axis=0),
}
pd.DataFrame(table, index=split.names).round(1)

# %% [markdown]
r"""
Written as weight ± standard error, a smoker is charged 23,848.5 ± 413.2 dollars more than a non-smoker with the same other features, and each year of age adds 256.9 ± 11.9. Both are many standard errors from zero. The weight for `sex_male`, −131.3 ± 332.9, is not: these data cannot even tell its sign. That does not prove that it is zero. Nor does a small standard error prove a *cause*.

The two opinions agree well, except on smoking, where the bootstrap is clearly less sure. The residuals show why.
--- vi ---
Viết dưới dạng trọng số ± sai số chuẩn, người hút thuốc tốn nhiều hơn 23848.5 ± 413.2 đô la so với người không hút có cùng các đặc trưng khác, và mỗi tuổi cộng thêm 256.9 ± 11.9. Cả hai trọng số đều lớn gấp nhiều lần sai số chuẩn của chúng. Trọng số của `sex_male`, −131.3 ± 332.9, thì khác: dữ liệu này còn không cho biết được dấu của nó. Điều đó không chứng minh nó bằng không. Sai số chuẩn nhỏ cũng không chứng minh được quan hệ *nhân quả*.

Hai cách tính khá khớp nhau, riêng với việc hút thuốc thì bootstrap cho sai số chuẩn lớn hơn rõ rệt. Phần dư cho ta thấy lý do.
"""

# %%
smoker = people[:, split.names.index("smoker_yes")] == 1
residuals = people @ weights - charges
lh.plot_insurance_noise(people @ weights, residuals, smoker)

print(f"«spread of residuals, smokers|độ phân tán của phần dư, người hút thuốc»: {residuals[smoker].std():.0f}")
print(f"«non-smokers|người không hút»: {residuals[~smoker].std():.0f}")

# %% [markdown]
r"""
This is no even band. Smokers fall into two clumps, which lesson 08 traced to a missing feature, and their residuals are nearly twice as wide as everyone else's. The formula pools all the rows into one $s$, so it is too confident about smokers. The bootstrap does not assume equal noise, and here it is the one to believe. It still needs independent rows, and more than a handful of them.

## 5. Leverage: not all houses are equal

Back to the houses, and from weights to predictions. Raise one price by 100 million, and see how far the line follows it.
--- vi ---
Đây không phải một dải đều. Người hút thuốc tách thành hai cụm, mà bài 08 đã tìm ra là do thiếu một đặc trưng, và phần dư của họ phân tán rộng gần gấp đôi những người còn lại. Công thức gộp mọi hàng vào một số $s$ duy nhất, nên nó quá tự tin về người hút thuốc. Bootstrap không giả định nhiễu đều, và ở đây ta nên tin nó hơn. Dù vậy nó vẫn cần các hàng độc lập, và số hàng không được quá ít.

## 5. Đòn bẩy: không phải căn nhà nào cũng như nhau

Ta quay lại với các căn nhà, và chuyển từ trọng số sang dự đoán. Hãy tăng giá một căn thêm 100 triệu rồi xem đường thẳng đi theo nó bao xa.
"""

# %%
lh.plot_leverage()

# %% [markdown]
r"""
The line is a see-saw, and a house far from the middle sits on the long end. Write $x$ for a house's features, such as $(1, 30)$, stood up as a column. Its prediction is $x^\top w = x^\top C X^\top y$. Now $X^\top y$ adds up each training house's features times its price. So if this house is among them, its own price enters its prediction multiplied by

$$h = \underbrace{x^\top}_{1 \times d}\ \underbrace{C}_{d \times d}\ \underbrace{x}_{d \times 1}$$

This one number is the house's **leverage**. It depends on the features alone, and measures how unusual they are. Check rows of high leverage for typing errors: they drag the line towards themselves, so their residuals can look innocent.

The same $h$ says how unsure the line is at *any* $x$, sold or not. By step 1, the noise reaches the prediction through the numbers $x^\top A$. By step 2, their squares add up to $x^\top A A^\top x = x^\top C x$. So

$$\operatorname{Var}(\hat y) = \tau^2\, h$$

### Exercise: leverage

Return one $h$ for each row of `X_new`, with $C$ made from the training matrix `X`. Both already hold their column of ones. The formula is for one row at a time, and in NumPy a flat row needs no `.T`.
--- vi ---
Đường thẳng giống cái bập bênh, và căn nhà ở xa điểm giữa thì ngồi ở đầu đòn dài. Gọi $x$ là các đặc trưng của một căn nhà, chẳng hạn $(1, 30)$, viết thành một cột. Giá dự đoán của nó là $x^\top w = x^\top C X^\top y$. Để tính $X^\top y$, ta nhân đặc trưng của từng căn nhà huấn luyện với giá của căn đó rồi cộng lại. Vậy nếu căn đang xét thuộc tập huấn luyện, giá bán của chính nó góp vào giá dự đoán với hệ số

$$h = \underbrace{x^\top}_{1 \times d}\ \underbrace{C}_{d \times d}\ \underbrace{x}_{d \times 1}$$

Con số này là **đòn bẩy** (leverage) của căn nhà. Nó chỉ phụ thuộc vào các đặc trưng, và đo xem chúng khác thường đến đâu. Hãy soát lỗi nhập liệu ở những hàng có đòn bẩy lớn: chúng kéo đường thẳng về phía mình, nên phần dư của chúng có thể trông rất vô hại.

Cũng số $h$ ấy cho biết đường thẳng bất định đến đâu tại *mọi* $x$, dù căn nhà đã bán hay chưa. Theo bước 1, nhiễu đi vào giá dự đoán qua các số $x^\top A$. Theo bước 2, tổng bình phương của chúng là $x^\top A A^\top x = x^\top C x$. Vậy

$$\operatorname{Var}(\hat y) = \tau^2\, h$$

### Bài tập: tính đòn bẩy

Hãy trả về một giá trị $h$ cho mỗi hàng của `X_new`, với $C$ tính từ ma trận huấn luyện `X`. Cả hai ma trận đều đã có cột toàn số một. Công thức áp dụng cho từng hàng một, và trong NumPy một hàng một chiều không cần `.T`.
"""

# %%
leverage = ...  # exercise

# %%
h = lh.leverage(X, X)
print("«area|diện tích»:".ljust(10), " ".join(f"{area:4.0f}" for area in X[:, 1]))
print("«leverage|đòn bẩy»:".ljust(10), " ".join(f"{value:.2f}" for value in h))
print(f"«sum|tổng»: {h.sum():.2f}")

# %% [markdown]
r"""
There are the two numbers from the picture, as shares of the rise: 0.13 at 34 m² and 0.44 at 46 m². The training leverages always add up to $d$, the degrees of freedom that the fit uses.

## 6. Two questions, two intervals

"What does a 30 m² house cost?" hides two questions.

**What is the average price of all such houses?** That is the height of the true line, and our only error is the line's own, with variance $\tau^2 h$. This gives the **confidence interval**.

**What will this one house sell for?** It has fresh noise of its own, independent of the line's error. Variances add, to $\tau^2 h + \tau^2$. This gives the **prediction interval**.

Take square roots, put $s$ in place of $\tau$, and go $t$ times that far either way:

$$\text{confidence: } \hat y \pm t\, s \sqrt{h} \qquad\qquad \text{prediction: } \hat y \pm t\, s \sqrt{1 + h}$$

**Predict first.** Drawn at every area, each interval makes a band. If we had many more houses, which band would shrink to nothing?

1. Move the area out to `70`. Watch the leverage and the bands.
2. Go back to `30`, and raise the number of houses to `200`. The extra ones are simulated.
3. Set the level to 50%. About how many houses now lie outside both bands?
--- vi ---
Ta thấy lại hai con số trong hình, tính theo tỉ lệ của mức tăng giá: 0.13 ở 34 m² và 0.44 ở 46 m². Tổng đòn bẩy của các hàng huấn luyện luôn bằng $d$, đúng số bậc tự do mà mô hình đã dùng.

## 6. Hai câu hỏi, hai loại khoảng

Câu "nhà 30 m² giá bao nhiêu?" thật ra chứa hai câu hỏi.

**Giá trung bình của mọi căn nhà như thế là bao nhiêu?** Đó là độ cao của đường thẳng thật, và sai số duy nhất là sai số của đường thẳng ta tìm được, với phương sai $\tau^2 h$. Từ đây ta có **khoảng tin cậy**.

**Riêng căn này sẽ bán được bao nhiêu?** Nó mang thêm nhiễu của riêng mình, độc lập với sai số của đường thẳng. Hai phương sai cộng lại thành $\tau^2 h + \tau^2$. Từ đây ta có **khoảng dự đoán** (prediction interval).

Lấy căn bậc hai, thay $\tau$ bằng $s$, rồi đi về mỗi phía $t$ lần con số thu được:

$$\text{tin cậy: } \hat y \pm t\, s \sqrt{h} \qquad\qquad \text{dự đoán: } \hat y \pm t\, s \sqrt{1 + h}$$

**Hãy đoán trước.** Khi vẽ ở mọi diện tích, mỗi khoảng tạo thành một dải. Nếu có thêm thật nhiều căn nhà, dải nào trong hai dải sẽ co lại đến mức biến mất?

1. Kéo diện tích ra `70`. Quan sát đòn bẩy và hai dải.
2. Quay về `30`, rồi tăng số căn nhà lên `200`. Các căn thêm vào là mô phỏng.
3. Đặt mức tin cậy là 50%. Lúc này có chừng bao nhiêu căn nằm ngoài cả hai dải?
"""

# %%
lh.explore_intervals(leverage=leverage)

# %% [markdown]
r"""
The confidence band is the bootstrap's bow tie, found by formula. More houses squeeze it towards the line. The prediction band soon stops shrinking, because no amount of data tells you what one buyer will do. At the 50% level it holds about half of the houses, as it should.

Two cautions. The prediction interval needs bell-shaped noise however many rows you have, so it would be poor for the insurance model. And both bands trust the line to stay straight. At 70 m² we have no evidence of that, so the real uncertainty is larger than any band shown.

### Exercise: both margins

Return the two amounts that follow the ± signs, as a pair of arrays with one value for each row of `X_new`: confidence first, prediction second. The argument `multiplier` is $t$. You may call your `leverage`.
--- vi ---
Dải tin cậy chính là chiếc nơ của bootstrap, lần này tính bằng công thức. Càng nhiều căn nhà, nó càng bị ép sát vào đường thẳng. Dải dự đoán thì sớm ngừng co lại, vì bao nhiêu dữ liệu cũng không cho biết một người mua cụ thể sẽ trả giá nào. Ở mức 50%, nó chứa khoảng một nửa số căn nhà, đúng như mong đợi.

Có hai điều cần lưu ý. Dù có bao nhiêu hàng, khoảng dự đoán vẫn cần nhiễu có dạng hình chuông, nên nó không hợp với mô hình bảo hiểm. Ngoài ra, cả hai dải đều tin rằng đường thẳng cứ thẳng mãi. Ở 70 m² ta không có bằng chứng nào cho điều đó, nên độ bất định thật còn lớn hơn mọi dải trên hình.

### Bài tập: tính hai biên sai số

Lượng đứng sau dấu ± gọi là *biên sai số* (margin of error). Hãy trả về hai biên ấy dưới dạng một cặp mảng, mỗi mảng có một giá trị cho mỗi hàng của `X_new`: khoảng tin cậy trước, khoảng dự đoán sau. Đối số `multiplier` là $t$. Bạn có thể gọi hàm `leverage` của mình.
"""

# %%
interval_margins = ...  # exercise

# %%
house = np.array([[1, 30]])
price = (house @ w)[0]
(narrow,), (wide,) = lh.interval_margins(X, y, house, t)
print(f"«the average 30 m² house|giá trung bình của nhà 30 m²»: {price - narrow:.0f} «to|đến» {price + narrow:.0f}")
print(f"«one such house|giá của một căn cụ thể»: {price - wide:.0f} «to|đến» {price + wide:.0f}")

# %% [markdown]
r"""
So here is the honest answer to the question that opened the course. At the 95% level, houses of 30 m² average between 278 and 347 million, and a single one could fetch anything from 217 to 408.

### Exercise: advise a seller

A friend is selling her house, and wants a range that will probably hold its price. Which interval does she need, and what happens to it as your data grow without limit?

- **a.** The prediction interval, which levels off at a width set by the noise.
- **b.** The prediction interval, which shrinks to nothing.
- **c.** The confidence interval, which shrinks to nothing.
- **d.** The confidence interval, which levels off at a width set by the noise.
--- vi ---
Vậy đây là câu trả lời trung thực cho câu hỏi mở đầu khóa học. Ở mức tin cậy 95%, nhà 30 m² có giá trung bình từ 278 đến 347 triệu, còn một căn cụ thể có thể bán được từ 217 đến 408 triệu.

### Bài tập: tư vấn cho người bán nhà

Một người bạn sắp bán nhà và muốn biết một khoảng mà giá bán nhiều khả năng sẽ rơi vào. Cô ấy cần loại khoảng nào, và khoảng đó ra sao khi dữ liệu của bạn tăng lên vô hạn?

- **a.** Khoảng dự đoán; nó dừng lại ở một độ rộng do nhiễu quyết định.
- **b.** Khoảng dự đoán; nó co lại thành một điểm.
- **c.** Khoảng tin cậy; nó co lại thành một điểm.
- **d.** Khoảng tin cậy; nó dừng lại ở một độ rộng do nhiễu quyết định.
"""

# %%
interval_for_one_sale = ...  # exercise

# %% [markdown]
r"""
## Recap

- Other data would give other weights. They scatter most where the bowl is flat, and the bootstrap shows how far.
- The standard error is $s\sqrt{C_{jj}}$, and falls like $1/\sqrt{N}$. It assumes the right shape, equal noise and independent rows, so plot the residuals.
- Leverage, $h = x^\top C x$, grows as a row gets more unusual.
- A confidence interval is for the average, and a prediction interval for one new case. Only the first shrinks to nothing.
--- vi ---
## Tóm tắt

- Dữ liệu khác sẽ cho trọng số khác. Chúng phân tán nhiều nhất theo hướng bát thoải, và bootstrap cho thấy mức phân tán ấy.
- Sai số chuẩn bằng $s\sqrt{C_{jj}}$ và giảm theo $1/\sqrt{N}$. Công thức này giả định mô hình đúng dạng, nhiễu đều và các hàng độc lập, nên hãy luôn vẽ phần dư.
- Một hàng càng khác thường thì đòn bẩy $h = x^\top C x$ của nó càng lớn.
- Khoảng tin cậy dành cho giá trị trung bình, còn khoảng dự đoán dành cho một trường hợp mới. Chỉ khoảng thứ nhất mới co lại thành một điểm.
"""

# %%
lh.progress(12)

# %% [markdown]
r"""
You now have every tool. It is time to use them on a table that you care about. Next: [13 · Your own data](13_your_own_data.ipynb).
--- vi ---
Giờ bạn đã có đủ công cụ. Đã đến lúc dùng chúng cho một bảng dữ liệu mà chính bạn quan tâm. Bài tiếp theo: [13 · Dữ liệu của bạn](13_your_own_data.ipynb).
"""
