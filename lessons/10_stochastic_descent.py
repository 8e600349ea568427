# %% [markdown]
r"""
# 10 · Stochastic descent

**Must you read a million rows before you take one step?**

A cook tastes a spoonful, not the whole pot. The training loop of lesson 04 drinks the pot: every step reads every row. Large models, neural networks among them, are trained by the spoonful. By the end, in about 45 minutes, you will be able to

- train on a few rows at a time, and tell a step from an epoch;
- explain the noise that this brings, and quieten it with a falling learning rate;
- add momentum, and say on which bowls it helps.
--- vi ---
# 10 · Hạ gradient ngẫu nhiên

**Có nhất thiết phải đọc hết một triệu hàng rồi mới được đi một bước?**

Người nấu ăn chỉ nếm một thìa chứ không uống cả nồi. Vòng lặp huấn luyện ở bài 04 thì uống cả nồi: bước nào cũng đọc hết mọi hàng. Các mô hình lớn, trong đó có mạng nơ-ron, đều được huấn luyện theo kiểu nếm từng thìa. Sau khoảng 45 phút, bạn sẽ biết cách

- huấn luyện mà mỗi bước chỉ đọc vài hàng, và phân biệt một bước với một epoch;
- giải thích nhiễu do cách làm này sinh ra, và làm dịu nó bằng tốc độ học giảm dần;
- thêm động lượng, và biết nó có ích với những cái bát nào.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. A gradient from a handful of rows

We use the insurance data as lesson 07 prepared it, with the features and the charges standardised. The exact solution tells us the smallest loss, so we will always know how far a run has left to go.
--- vi ---
## 1. Tính gradient chỉ từ vài hàng

Ta dùng dữ liệu bảo hiểm đã xử lý ở bài 07, với các đặc trưng và chi phí đều đã chuẩn hóa. Nghiệm chính xác cho biết mất mát nhỏ nhất, nên lúc nào ta cũng biết một lần chạy còn cách đích bao xa.
"""

# %%
split = lh.insurance_split()
X, y = split.X_train, split.y_train
N, d = X.shape

smallest = lh.l2_loss(y, X @ lh.svd_solve(X, y))
print(f"N = {N}, d = {d}, «smallest loss|mất mát nhỏ nhất» {smallest:.4f}")

# %% [markdown]
r"""
Recall from lesson 04 that the gradient is an **average**. Write $x_i$ for row $i$ of $X$, which holds $d$ numbers, so that $x_i \cdot w$ is its prediction. That row's share is its residual, one number, times $x_i$:

$$\nabla L = \frac{1}{N} \sum_{i=1}^{N} (x_i \cdot w - y_i)\, x_i$$

An average can be estimated from a sample, as in an opinion poll. Pick $B$ rows at random, and call them a **batch**, or *mini-batch*. Their features $X_B$ have shape $(B, d)$ and their targets $y_B$ have shape $(B,)$. Averaging over those rows alone gives

$$g = \frac{1}{B}\, X_B^\top (X_B\, w - y_B)$$

It is the old formula on a shorter table, and it still gives $d$ slopes. How good is it? Here is a model small enough to draw: charges against age for 40 non-smokers. Each thin line is the step that one random batch asks for.
--- vi ---
Ở bài 04 ta đã thấy gradient là một giá trị **trung bình**. Gọi $x_i$ là hàng thứ $i$ của $X$, gồm $d$ số, khi đó $x_i \cdot w$ là giá trị dự đoán cho hàng ấy. Phần đóng góp của hàng này bằng phần dư của nó (một số) nhân với $x_i$:

$$\nabla L = \frac{1}{N} \sum_{i=1}^{N} (x_i \cdot w - y_i)\, x_i$$

Đã là trung bình thì có thể ước lượng từ một mẫu, giống như khi thăm dò ý kiến. Ta chọn ngẫu nhiên $B$ hàng và gọi đó là một **batch** (lô), hay *mini-batch*. Các đặc trưng $X_B$ của chúng có kích thước $(B, d)$, còn mục tiêu $y_B$ có kích thước $(B,)$. Lấy trung bình chỉ trên các hàng này, ta được

$$g = \frac{1}{B}\, X_B^\top (X_B\, w - y_B)$$

Đây vẫn là công thức cũ, áp dụng cho một bảng ngắn hơn, và vẫn cho ra $d$ độ dốc. Nó chính xác đến đâu? Hãy xem một mô hình đủ nhỏ để vẽ được: chi phí theo tuổi của 40 người không hút thuốc. Mỗi nét mảnh là bước đi mà một batch ngẫu nhiên đề xuất.
"""

# %%
lh.plot_batch_gradients()

# %% [markdown]
r"""
One person alone can send us badly astray. But every row has the same chance of being picked, so the errors favour no direction: **on average, a batch's gradient is the true one**. Larger batches gather more tightly round it. Let us measure how tightly on the full table, by the typical distance between a batch's gradient and the true one.
--- vi ---
Chỉ nghe theo một người thì ta có thể đi lạc rất xa. Nhưng hàng nào cũng có cơ hội được chọn như nhau, nên sai số không thiên về hướng nào: **tính trung bình, gradient của batch bằng đúng gradient thật**. Batch càng lớn thì các bước càng chụm lại quanh nó. Ta đo độ chụm ấy trên cả bảng dữ liệu, bằng khoảng cách điển hình giữa gradient của batch và gradient thật.
"""

# %%
rng, w = np.random.default_rng(0), np.zeros(d)
true_slopes = lh.gradient(X, y, w)

for B in [1, 4, 16, 64]:
    samples = [rng.choice(N, B, replace=False) for _ in range(500)]
    errors = [lh.gradient(X[rows], y[rows], w) - true_slopes for rows in samples]
    print(f"B = {B:2}   «typical error|sai số điển hình» {np.sqrt(np.sum(np.square(errors)) / 500):.2f}")

# %% [markdown]
r"""
Four times the rows buys only about half the error: this **noise** shrinks like $1/\sqrt{B}$, while the work grows like $B$. That often makes many rough steps a better bargain than one careful step. Descent that steps on random batches is called **stochastic gradient descent**, or SGD. *Stochastic* simply means random.

## 2. Steps and epochs

In practice we do not draw each batch afresh. We shuffle the row numbers like a pack of cards and deal them out, $B$ at a time, so that every row gets exactly one turn. Then we shuffle again. Here are 12 rows in batches of 5.
--- vi ---
Dùng gấp bốn số hàng mà sai số chỉ giảm khoảng một nửa: **nhiễu** (noise) giảm theo $1/\sqrt{B}$, trong khi khối lượng tính toán tăng theo $B$. Vì vậy, đi nhiều bước áng chừng thường có lợi hơn đi một bước thật kỹ. Cách hạ gradient theo các batch ngẫu nhiên gọi là **hạ gradient ngẫu nhiên** (stochastic gradient descent), viết tắt là SGD. Từ *stochastic* chỉ có nghĩa là ngẫu nhiên.

## 2. Bước và epoch

Trong thực tế, ta không bốc lại từ đầu cho từng batch. Ta xáo các chỉ số hàng như xáo một cỗ bài rồi chia ra, mỗi lần $B$ hàng, để hàng nào cũng được dùng đúng một lần. Chia xong cả cỗ thì xáo lại. Dưới đây là 12 hàng được chia thành các batch 5 hàng.
"""

# %%
lh.plot_shuffled_batches()

# %% [markdown]
r"""
Until now, each epoch was a single step. A **step** is one update of the weights, from one batch. An **epoch** is still one pass through all the rows, and now holds several steps. Rows left over at the end make a shorter batch.

Why shuffle? Tables are often sorted. If all the smokers came last, every epoch would end by pulling the model towards smokers.

### Exercise: count the steps

You train on our 1070 rows with a batch size of 100, for 5 epochs. How many steps do the weights take?
--- vi ---
Ở các bài trước, mỗi epoch chỉ có một bước. Giờ ta cần phân biệt hai khái niệm này. Một **bước** (step) là một lần cập nhật trọng số, dựa trên một batch. Một **epoch** vẫn là một lượt đi qua tất cả các hàng, và giờ gồm nhiều bước. Các hàng còn dư ở cuối tạo thành một batch ngắn hơn.

Sao phải xáo? Vì các bảng dữ liệu thường đã được sắp xếp. Nếu những người hút thuốc đều nằm ở cuối bảng, epoch nào cũng sẽ kết thúc bằng việc kéo mô hình lệch về phía họ.

### Bài tập: đếm số bước

Bạn huấn luyện trên 1070 hàng của ta với cỡ batch (batch size) là 100, trong 5 epoch. Các trọng số đi tổng cộng bao nhiêu bước?
"""

# %%
steps_in_five_epochs = ...  # exercise

# %% [markdown]
r"""
### Exercise: deal the batches

`order` is an array of row numbers that is shuffled already, as `rng.permutation(N)` gives it. Cut it into batches without changing the order. With a batch size of 2, `[3, 0, 4, 1, 2]` becomes `[[3, 0], [4, 1], [2]]`. No batch is ever empty, and a batch size above the number of rows gives one batch of them all.
--- vi ---
### Bài tập: chia batch

`order` là mảng các chỉ số hàng đã được xáo sẵn, như kết quả của `rng.permutation(N)`. Hãy cắt nó thành các batch mà không đổi thứ tự. Với cỡ batch là 2, `[3, 0, 4, 1, 2]` trở thành `[[3, 0], [4, 1], [2]]`. Không batch nào được rỗng, và nếu cỡ batch lớn hơn số hàng thì ta được một batch duy nhất gồm tất cả các hàng.
"""

# %%
make_batches = ...  # exercise

# %% [markdown]
r"""
## 3. Many rough steps

An epoch of SGD is the step of lesson 04, taken once for each batch with that batch's gradient $g$:

$$w \leftarrow w - \eta\, g$$

### Exercise: repair the epoch

`X[order]` is a copy of `X` with its rows in that order. The function below raises no error, yet however long it trains, the model learns next to nothing from the features. Find the fault and repair it. The batches must still follow `order`.
--- vi ---
## 3. Nhiều bước áng chừng

Trong một epoch của SGD, cứ mỗi batch ta lại đi một bước như ở bài 04, theo gradient $g$ của batch đó:

$$w \leftarrow w - \eta\, g$$

### Bài tập: sửa một epoch

`X[order]` là bản sao của `X` với các hàng xếp theo thứ tự đó. Hàm dưới đây không báo lỗi gì, nhưng dù huấn luyện bao lâu, mô hình cũng gần như chẳng học được gì từ các đặc trưng. Hãy tìm lỗi và sửa lại. Các batch vẫn phải theo đúng `order`.
"""

# %%
sgd_epoch = ...  # exercise

# %% [markdown]
r"""
`lh.stochastic_descent` starts from zero and repeats that epoch, with a new shuffle each time. Let us race three batch sizes at the same rate. In one epoch, all three read the same number of rows.
--- vi ---
`lh.stochastic_descent` xuất phát từ các trọng số bằng không, rồi lặp lại epoch ấy, mỗi lần xáo lại một kiểu. Ta cho ba cỡ batch chạy đua với cùng một tốc độ học. Trong một epoch, cả ba đều đọc cùng một số hàng.
"""

# %%
runs = {B: lh.stochastic_descent(X, y, learning_rate=0.03, epochs=15, batch_size=B) for B in [N, 32, 1]}
for B, run in runs.items():
    print(f"B = {B:4}   «loss after 1 epoch|mất mát sau 1 epoch» {run.losses[1]:.4f}   «after 15|sau 15 epoch» {run.losses[15]:.4f}")

lh.plot_batch_race(runs, smallest)

# %% [markdown]
r"""
The picture shows how far each loss stands above the smallest one, 0.1257. With all the rows in one batch, 15 epochs are only 15 steps, and the loss is still 0.2742. Single rows do better than that in one epoch, but then stop improving and jump about. Batches of 32 get the best of both.

To be fair to the full batch, its exact gradient allows a much larger rate, and a table this small can be solved exactly anyway. SGD earns its keep when one pass through the data is expensive, because it learns *during* the pass.

## 4. Noise, and a falling rate

Why do single rows stop improving? At the bottom of the bowl the true gradient is zero, but only because the rows' shares **cancel**. Each row still has a residual, and still pulls its own way. In lesson 03 the steps shrank by themselves as the ground flattened. These steps never do: each batch gives the weights a kick of $\eta$ times its error.

We want long steps early, to cover the ground, and short steps late, to settle. So we let the rate fall. In epoch $k$, counting from 0, we use

$$\eta_k = \frac{\eta_0}{1 + c\,k}$$

Here $\eta_0$ is the starting rate, and the **decay** $c$ says how fast it falls. With $c = 0$ it stays fixed. With $c = 1$ it drops to a half, then a third, then a quarter. Such a rule is called a *learning rate schedule*.

### Exercise: the falling rate

Turn the formula into code.
--- vi ---
Mất mát nhỏ nhất là 0.1257, và hình vẽ cho thấy mỗi lần chạy còn cách mức ấy bao xa. Khi gom mọi hàng vào một batch, 15 epoch chỉ là 15 bước, và mất mát vẫn còn 0.2742. Đi theo từng hàng thì chỉ một epoch đã tốt hơn thế, nhưng sau đó không tiến thêm mà cứ trồi sụt. Batch 32 hàng có được ưu điểm của cả hai.

Nói cho công bằng, batch đầy đủ có gradient chính xác nên dùng được tốc độ học lớn hơn nhiều, và với bảng nhỏ thế này thì ta giải thẳng ra nghiệm cũng được. SGD thật sự đáng giá khi mỗi lượt đọc dữ liệu đều tốn kém, vì nó học *ngay trong lúc* đọc.

## 4. Nhiễu và tốc độ học giảm dần

Vì sao đi theo từng hàng lại không tiến thêm được? Ở đáy bát gradient thật bằng không, nhưng đó chỉ là do phần đóng góp của các hàng **triệt tiêu nhau**. Mỗi hàng vẫn có phần dư, và vẫn kéo về phía của mình. Ở bài 03, các bước tự ngắn lại khi mặt đất phẳng dần. Ở đây thì không: batch nào cũng hích các trọng số đi một đoạn bằng $\eta$ nhân với sai số của nó.

Ta muốn lúc đầu bước dài để đi cho nhanh, về sau bước ngắn để dừng cho êm. Vậy hãy cho tốc độ học giảm dần. Ở epoch thứ $k$, đếm từ 0, ta dùng

$$\eta_k = \frac{\eta_0}{1 + c\,k}$$

Trong đó $\eta_0$ là tốc độ học ban đầu, còn **hệ số suy giảm** (decay) $c$ cho biết nó giảm nhanh hay chậm. Với $c = 0$, nó giữ nguyên. Với $c = 1$, nó giảm còn một nửa, rồi một phần ba, rồi một phần tư. Một quy tắc như vậy gọi là *lịch tốc độ học* (learning rate schedule).

### Bài tập: tốc độ học giảm dần

Hãy viết công thức trên thành mã.
"""

# %%
falling_rate = ...  # exercise

# %% [markdown]
r"""
## 5. Watch the noise

Here are the 40 non-smokers again, with standardised ages, so the bowl is round. The explorer runs **your** `falling_rate`, if you have written it. It draws every step, and prints how far the loss stood above its minimum, on average, in the latest epoch. Leave the momentum at 0 for now.

**Predict first.** Which batch size will be nearest to the green star after 1 epoch? And after 20?

1. Try the batch sizes `40`, `4` and `1`. Compare them after 1 epoch, and again after 20.
2. With a batch size of `4`, lower the rate to `0.02`, then to `0.002`. What do you gain, and what do you lose?
3. Put the rate back to `0.2` and set the decay to `1`.
--- vi ---
## 5. Quan sát nhiễu

Ta quay lại với 40 người không hút thuốc, tuổi đã được chuẩn hóa nên cái bát tròn đều. Bảng tương tác chạy hàm `falling_rate` **của bạn**, nếu bạn đã viết xong. Nó vẽ từng bước một, và cho biết mất mát còn cách mức nhỏ nhất bao xa, lấy trung bình trong epoch gần nhất. Tạm thời hãy để động lượng bằng 0.

**Hãy đoán trước.** Sau 1 epoch, cỡ batch nào đưa các trọng số đến gần ngôi sao xanh hơn cả? Còn sau 20 epoch?

1. Thử các cỡ batch `40`, `4` và `1`. So sánh chúng sau 1 epoch, rồi sau 20 epoch.
2. Với cỡ batch `4`, giảm tốc độ học xuống `0.02`, rồi `0.002`. Bạn được gì và mất gì?
3. Đưa tốc độ học về lại `0.2` và đặt hệ số suy giảm bằng `1`.
"""

# %%
lh.explore_batches(falling_rate=falling_rate)

# %% [markdown]
r"""
With all 40 rows the path is straight and ends nearest, but one epoch is one short step. Small batches reach the star's neighbourhood within an epoch, then buzz round it for ever, in a cloud that grows as the batch shrinks. The loss falls to a **noise floor** and stays there. A batch size of `39` is noisy too, because its leftover row gets a step to itself.

A rate of `0.02` lowers the floor, but takes most of the run to get there, and `0.002` does not arrive at all. The falling rate gives both a quick start and a quiet finish. It rescues the single rows of our race, too:
--- vi ---
Với cả 40 hàng, đường đi thẳng tắp và kết thúc gần ngôi sao nhất, nhưng mỗi epoch chỉ là một bước ngắn. Các batch nhỏ đến gần ngôi sao ngay trong một epoch, rồi cứ lượn quanh nó mãi thành một đám mây, batch càng nhỏ thì đám mây càng rộng. Mất mát giảm đến một **mức sàn nhiễu** (noise floor) rồi ở lại đó. Cỡ batch `39` cũng rất nhiễu, vì hàng còn dư một mình quyết định cả một bước.

Tốc độ học `0.02` hạ được mức sàn, nhưng phải mất phần lớn thời gian chạy mới tới nơi, còn `0.002` thì không kịp tới. Tốc độ học giảm dần cho ta cả hai: khởi đầu nhanh và kết thúc êm. Nó cũng cứu được cách đi theo từng hàng trong cuộc đua lúc nãy:
"""

# %%
calmed = lh.stochastic_descent(X, y, learning_rate=0.03, epochs=15, batch_size=1, decay=1)
print(f"«fixed rate|tốc độ học cố định»: {runs[1].losses[-1]:.4f}")
print(f"«falling rate|tốc độ học giảm dần»: {calmed.losses[-1]:.4f}")
print(f"«smallest loss|mất mát nhỏ nhất»: {smallest:.4f}")

# %% [markdown]
r"""
### Exercise: a loss that will not settle

You train a linear model with batches of 8. The loss falls fast for three epochs. For the next fifty it jumps up and down, a little above the exact solution's loss. What will bring it closer?

- **a.** Fifty more epochs, with nothing else changed.
- **b.** Carrying on with a smaller learning rate.
- **c.** Carrying on with batches of 2.
- **d.** Starting again from other weights, to escape a local minimum.
--- vi ---
### Bài tập: mất mát không chịu đứng yên

Bạn huấn luyện một mô hình tuyến tính với các batch 8 hàng. Trong ba epoch đầu, mất mát giảm nhanh. Suốt năm mươi epoch tiếp theo, nó cứ trồi sụt ở mức cao hơn một chút so với mất mát của nghiệm chính xác. Làm gì để nó xuống gần hơn?

- **a.** Chạy thêm năm mươi epoch, không đổi gì khác.
- **b.** Chạy tiếp với tốc độ học nhỏ hơn.
- **c.** Chạy tiếp với các batch 2 hàng.
- **d.** Chạy lại từ bộ trọng số khác, để thoát khỏi cực tiểu địa phương.
"""

# %%
cure_for_jitter = ...  # exercise

# %% [markdown]
r"""
## 6. Momentum

Batches make each step cheaper. They do nothing about the other trouble of lesson 04: in a narrow valley, the steep walls force a small rate, and the weights creep along the floor.

A heavy ball would do better, because it gathers speed. So we give the weights a **velocity** $v$, which has the same shape as $w$ and starts at zero. Each step keeps a share $\beta$ (beta) of the old velocity, adds the new gradient, and moves against the result:

$$v \leftarrow \beta\, v + g \qquad\text{and then}\qquad w \leftarrow w - \eta\, v$$

The share $\beta$ is the **momentum**, at least 0 and below 1. With $\beta = 0$, the velocity is just the gradient, and we have plain descent. Otherwise it is a sum of all the gradients so far, in which one that is $k$ steps old has faded by the factor $\beta^k$. See what that sum makes of two kinds of slope:
--- vi ---
## 6. Động lượng

Chia batch giúp mỗi bước đỡ tốn kém hơn. Nhưng nó không giải quyết được khó khăn còn lại của bài 04: trong thung lũng hẹp, vách dốc buộc ta dùng tốc độ học nhỏ, và các trọng số phải bò dọc theo đáy.

Một quả bóng nặng sẽ làm tốt hơn, vì càng lăn nó càng có đà. Vậy ta cho các trọng số một **vận tốc** (velocity) $v$, có cùng kích thước với $w$ và ban đầu bằng không. Mỗi bước giữ lại một tỉ lệ $\beta$ (beta) của vận tốc cũ, cộng thêm gradient mới, rồi đi ngược hướng với vận tốc vừa tính:

$$v \leftarrow \beta\, v + g \qquad\text{rồi}\qquad w \leftarrow w - \eta\, v$$

Tỉ lệ $\beta$ gọi là **động lượng** (momentum), có giá trị từ 0 đến dưới 1. Với $\beta = 0$, vận tốc chính là gradient, và ta trở về hạ gradient thông thường. Với động lượng lớn hơn, vận tốc là tổng của mọi gradient từ trước đến giờ, trong đó gradient cách đây $k$ bước đã yếu đi theo thừa số $\beta^k$. Hãy xem tổng ấy ra sao với hai kiểu độ dốc:
"""

# %%
fading = 0.9 ** np.arange(100)  # «the newest gradient comes first|gradient mới nhất đứng đầu»
steady, zigzag = np.array([1, 1] * 50), np.array([1, -1] * 50)

print(f"«velocity on a steady slope|vận tốc khi độ dốc không đổi»: {fading @ steady:.2f}")
print(f"«velocity on a zigzag slope|vận tốc khi độ dốc cứ đổi dấu»: {fading @ zigzag:.2f}")

# %% [markdown]
r"""
Along the valley floor the slope keeps its sign, so the pushes add up. The velocity grows until a step no longer changes it, that is until $v = \beta v + g$, or

$$v = \frac{g}{1 - \beta}$$

With $\beta = 0.9$, that is 10 times the plain step. Across the valley, a slope that keeps changing sign mostly cancels itself, and leaves 0.53. Momentum speeds up exactly the direction that was slow.

### Exercise: one step with momentum

Write the two updates, and return the new weights and the new velocity, in that order. Leave the caller's arrays as you found them.
--- vi ---
Dọc theo đáy thung lũng, độ dốc không đổi dấu nên các cú đẩy cộng dồn lại. Vận tốc tăng cho đến khi một bước không còn làm nó thay đổi, nghĩa là khi $v = \beta v + g$, hay

$$v = \frac{g}{1 - \beta}$$

Với $\beta = 0.9$, bước đi dài gấp 10 lần bước thông thường. Theo chiều ngang thung lũng, độ dốc cứ đổi dấu nên phần lớn tự triệt tiêu, chỉ còn 0.53. Động lượng tăng tốc đúng cái hướng vốn bị chậm.

### Bài tập: một bước có động lượng

Hãy viết hai phép cập nhật, rồi trả về trọng số mới và vận tốc mới, theo đúng thứ tự đó. Đừng làm thay đổi các mảng được truyền vào.
"""

# %%
momentum_step = ...  # exercise

# %% [markdown]
r"""
To make a narrow valley, we take the same 40 people and measure their ages in decades, without standardising. Every step reads all the rows, so there is no noise to distract us. The explorer races **your** `momentum_step`, if you have written it, against plain descent at the same rate.

**Predict first.** Is more momentum always better?

1. Try the momenta `0`, `0.5`, `0.8` and `0.95`. Which ends lowest?
2. With a momentum of `0.8`, tick *Show the largest stable rate* and raise the rate to `0.15`. Which run survives?
--- vi ---
Để có một thung lũng hẹp, ta lấy lại 40 người ấy và tính tuổi theo đơn vị chục năm, không chuẩn hóa. Bước nào cũng đọc hết các hàng, nên không có nhiễu làm ta phân tâm. Bảng tương tác cho hàm `momentum_step` **của bạn**, nếu bạn đã viết xong, chạy đua với hạ gradient thông thường ở cùng tốc độ học.

**Hãy đoán trước.** Có phải động lượng càng lớn thì càng tốt?

1. Thử các mức động lượng `0`, `0.5`, `0.8` và `0.95`. Mức nào kết thúc ở chỗ thấp nhất?
2. Với động lượng `0.8`, đánh dấu ô *Hiện tốc độ học ổn định lớn nhất* rồi tăng tốc độ học lên `0.15`. Lần chạy nào trụ được?
"""

# %%
lh.explore_momentum(momentum_step=momentum_step)

# %% [markdown]
r"""
Plain descent gets about halfway along the valley. With `0.8`, the same number of gradients takes the weights to the star. With `0.95` the ball has too little friction: it swings from wall to wall, rolls past the star, and needs a long time to calm down.

Momentum also raises the largest stable rate, from $2/\lambda_{\max}$ to $2(1 + \beta)/\lambda_{\max}$, where $\lambda_{\max}$ is the bowl's steepest curvature. That is why `0.15` ruins only the plain run.

Now go back to the explorer of section 5, press *Reset*, and set the momentum to `0.9`. The cloud grows! That bowl is round, so there is no slow direction to speed up, and each kick is carried on for many steps. **When you add momentum to noisy steps, lower the rate.** Try `0.02`.

You have now built the optimiser of lesson 09 yourself. With its `momentum` option, `torch.optim.SGD` makes exactly the two updates of your `momentum_step`.

## Recap

- A batch's gradient is right on average, and its noise shrinks like $1/\sqrt{B}$.
- A step uses one batch; an epoch uses every row once. Shuffle $X$ and $y$ together, afresh in each epoch.
- At a fixed rate the loss stops at a noise floor. A falling rate or a larger batch lowers it.
- Momentum adds up the slopes that agree and cancels those that zigzag, so it helps most in a narrow valley.
--- vi ---
Hạ gradient thông thường chỉ đi được khoảng nửa thung lũng. Với `0.8`, cũng chừng ấy lần tính gradient mà các trọng số đã đến được ngôi sao. Với `0.95`, quả bóng chịu quá ít ma sát: nó lắc từ vách này sang vách kia, lăn quá ngôi sao, và rất lâu sau mới dịu lại.

Động lượng còn nâng tốc độ học ổn định lớn nhất từ $2/\lambda_{\max}$ lên $2(1 + \beta)/\lambda_{\max}$, với $\lambda_{\max}$ là độ cong lớn nhất của cái bát. Vì thế `0.15` chỉ làm hỏng lần chạy không có động lượng.

Giờ hãy quay lại bảng tương tác ở mục 5, bấm *Đặt lại*, rồi đặt động lượng bằng `0.9`. Đám mây phình to ra! Cái bát ấy tròn nên chẳng có hướng chậm nào cần tăng tốc, trong khi mỗi cú hích lại kéo dài qua nhiều bước. **Khi thêm động lượng vào các bước có nhiễu, hãy giảm tốc độ học.** Bạn thử `0.02` xem.

Vậy là bạn đã tự tay dựng lại bộ tối ưu của bài 09. Khi bật tùy chọn `momentum` thì `torch.optim.SGD` thực hiện đúng hai phép cập nhật trong hàm `momentum_step` của bạn.

## Tóm tắt

- Tính trung bình, gradient của batch bằng gradient thật, và nhiễu của nó giảm theo $1/\sqrt{B}$.
- Một bước dùng một batch; một epoch dùng mỗi hàng một lần. Hãy xáo $X$ và $y$ cùng nhau, mỗi epoch xáo lại một lần.
- Với tốc độ học cố định, mất mát dừng ở mức sàn nhiễu. Tốc độ học giảm dần hoặc batch lớn hơn sẽ hạ thấp mức sàn ấy.
- Động lượng cộng dồn các độ dốc cùng hướng và triệt tiêu các độ dốc đổi dấu, nên có ích nhất trong thung lũng hẹp.
"""

# %%
lh.progress(10)

# %% [markdown]
r"""
We have worked hard to reach the very bottom of the bowl. Is that always where we want to be? Next: [11 · Regularisation](11_regularization.ipynb).
--- vi ---
Ta đã tốn nhiều công để xuống tới tận đáy bát. Nhưng có phải lúc nào xuống tận đáy cũng là tốt? Bài tiếp theo: [11 · Điều chuẩn](11_regularization.ipynb).
"""
