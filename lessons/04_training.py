# %% [markdown]
r"""
# 04 · Training a model

**Can a computer find the best line through the houses, knowing only which way is downhill?**

Lesson 02 turned "a good line" into "a low point on a bowl". Lesson 03 walked down a curve by following its slope. Now we put the two together. By the end, in about 45 minutes, you will be able to

- derive the gradient of the loss, and test it without trusting your algebra;
- write the training loop that, with a bigger model inside, also trains neural networks;
- tell from the shape of the bowl which learning rates will work.
--- vi ---
# 04 · Huấn luyện mô hình

**Nếu chỉ biết hướng nào là xuống dốc, máy tính có tự tìm được đường thẳng tốt nhất cho các căn nhà không?**

Ở bài 02, "đường thẳng tốt" đã trở thành "điểm thấp trong lòng một cái bát". Ở bài 03, ta lần theo độ dốc để đi xuống một đường cong. Bài này ghép hai ý đó lại. Sau khoảng 45 phút, bạn sẽ biết cách

- tìm công thức gradient của hàm mất mát, rồi kiểm tra lại bằng số, phòng khi mình biến đổi nhầm;
- viết vòng lặp huấn luyện (training loop), cũng chính là vòng lặp dùng để huấn luyện những mô hình lớn như mạng nơ-ron;
- nhìn hình dạng cái bát mà đoán được tốc độ học nào dùng được.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Two weights, two slopes

Here are the eight houses again. Each row of $X$ holds a 1 and an area, and $y$ holds the prices in million VND. We start from a poor guess: intercept $w_0 = 100$ and slope $w_1 = 5$.
--- vi ---
## 1. Hai trọng số, hai độ dốc

Ta quay lại với tám căn nhà. Mỗi hàng của $X$ gồm số 1 và một diện tích, còn $y$ chứa giá nhà tính bằng triệu đồng. Ta xuất phát từ một phỏng đoán khá tệ: hệ số chặn $w_0 = 100$ và hệ số góc $w_1 = 5$.
"""

# %%
houses = lh.load_houses()
areas = houses["area"].to_numpy(float)
X = np.column_stack([np.ones(len(areas)), areas])
y = houses["price"].to_numpy(float)
print("«prices|giá nhà»:", y)

guess = np.array([100.0, 5.0])
print(f"«loss at the guess|mất mát tại điểm phỏng đoán»: {lh.l2_loss(y, X @ guess):.1f}")

# %% [markdown]
r"""
Which way is downhill from here? In lesson 03 there was one number to move, so there was one slope. Now there are two. The trick is to ask about them one at a time: hold $w_1$ still and move only $w_0$, then the other way round. Each question cuts a slice through the bowl, and each slice is an ordinary curve.
--- vi ---
Từ đây, đi hướng nào thì xuống dốc? Ở bài 03 chỉ có một con số để thay đổi nên chỉ có một độ dốc. Bây giờ ta có hai. Cách làm là xét lần lượt từng số: giữ nguyên $w_1$ và chỉ thay đổi $w_0$, rồi đổi vai trò của chúng. Mỗi lần như vậy ta cắt một lát qua cái bát, và mỗi lát cắt là một đường cong quen thuộc.
"""

# %%
lh.plot_two_slopes(guess)

# %% [markdown]
r"""
The slope of such a slice is a **partial derivative**, written $\partial L / \partial w_0$ or $\partial L / \partial w_1$. The curly $\partial$ only reminds us that the other weights are held still. Both slopes are negative here, so raising either weight lowers the loss. Look at the horizontal scales, too: the loss is far more sensitive to $w_1$. That will matter later.

The list of all the slopes, one for each weight, is the **gradient** $\nabla L$. It has the same shape as $w$, and it points in the direction in which the loss climbs fastest. So we will step the opposite way.

## 2. The slope for one house

Drawing slices is too slow for a computer, so we want a formula. Begin with a single house, of area $x$ and price $y$. A weight reaches the loss through a chain of three links: the prediction, the residual $r$, and half its square.

$$\hat y = w_0 + w_1 x \qquad\longrightarrow\qquad r = \hat y - y \qquad\longrightarrow\qquad L = \tfrac12 r^2$$

Nudge $w_1$ a little and follow the nudge along the chain.

| Link | How fast it changes | Why |
|:--|:--|:--|
| from $w_1$ to $\hat y$ | $x$ | $w_1$ is multiplied by $x$ |
| from $\hat y$ to $r$ | $1$ | the price $y$ is fixed |
| from $r$ to $L$ | $r$ | the 2 from the square cancels the $\tfrac12$ |

The **chain rule** says that these rates multiply, like gears that drive one another. For $w_0$ only the first link differs: it is multiplied by 1 instead of by $x$.

$$\frac{\partial L}{\partial w_1} = r \cdot 1 \cdot x = r\,x \qquad\qquad \frac{\partial L}{\partial w_0} = r \cdot 1 \cdot 1 = r$$

In words: **the slope along a weight is the residual times that weight's feature.** A house that is predicted exactly has no residual, and asks for no change.

### Exercise: one house by hand

Take only the first house: 31 m², sold for 342 million. With $w_0 = 100$ and $w_1 = 5$, what is $\partial L / \partial w_1$?
--- vi ---
Độ dốc của một lát cắt như thế gọi là **đạo hàm riêng** (partial derivative), viết là $\partial L / \partial w_0$ hoặc $\partial L / \partial w_1$. Ký hiệu $\partial$ chỉ để nhắc rằng các trọng số còn lại đang được giữ nguyên. Ở đây cả hai độ dốc đều âm, nên tăng trọng số nào thì mất mát cũng giảm. Bạn hãy để ý cả thang đo trên hai trục ngang: mất mát nhạy với $w_1$ hơn hẳn. Lát nữa ta sẽ cần đến điều này.

Xếp tất cả các độ dốc lại, mỗi trọng số một giá trị, ta được **gradient** $\nabla L$. Nó có cùng kích thước với $w$ và trỏ theo hướng mất mát tăng nhanh nhất. Vì vậy ta sẽ bước theo hướng ngược lại.

## 2. Độ dốc khi chỉ có một căn nhà

Không thể bắt máy tính vẽ từng lát cắt, nên ta cần một công thức. Hãy bắt đầu với một căn nhà có diện tích $x$ và giá $y$. Trọng số tác động đến mất mát qua một chuỗi ba mắt xích: giá dự đoán, phần dư $r$, rồi một nửa bình phương của phần dư.

$$\hat y = w_0 + w_1 x \qquad\longrightarrow\qquad r = \hat y - y \qquad\longrightarrow\qquad L = \tfrac12 r^2$$

Thử nhích $w_1$ một chút và xem thay đổi ấy truyền dọc theo chuỗi ra sao.

| Mắt xích | Tốc độ thay đổi | Lý do |
|:--|:--|:--|
| từ $w_1$ đến $\hat y$ | $x$ | $w_1$ được nhân với $x$ |
| từ $\hat y$ đến $r$ | $1$ | giá thật $y$ không đổi |
| từ $r$ đến $L$ | $r$ | số 2 của bình phương triệt tiêu với $\tfrac12$ |

Theo **quy tắc chuỗi** (chain rule), tức quy tắc đạo hàm của hàm hợp, các tốc độ này nhân với nhau, giống như những bánh răng kéo nhau quay. Với $w_0$, chỉ mắt xích đầu tiên là khác, vì trọng số này được nhân với 1 chứ không phải với $x$.

$$\frac{\partial L}{\partial w_1} = r \cdot 1 \cdot x = r\,x \qquad\qquad \frac{\partial L}{\partial w_0} = r \cdot 1 \cdot 1 = r$$

Nói bằng lời: **độ dốc theo một trọng số bằng phần dư nhân với đặc trưng của trọng số đó.** Căn nhà nào được đoán đúng thì phần dư bằng không, nên không kéo trọng số về phía nào cả.

### Bài tập: tính tay với một căn nhà

Chỉ xét căn nhà đầu tiên: rộng 31 m², bán với giá 342 triệu. Khi $w_0 = 100$ và $w_1 = 5$ thì $\partial L / \partial w_1$ bằng bao nhiêu?
"""

# %%
slope_for_one_house = ...  # exercise

# %% [markdown]
r"""
## 3. The gradient for all the houses

The full loss is the average over $N$ houses, and the slope of an average is the average of the slopes. Write $X_{ij}$ for feature $j$ of house $i$. Column 0 is all ones, so one formula covers the intercept as well:

$$L = \frac{1}{N}\sum_{i=1}^{N} \tfrac12 r_i^2 \qquad\Longrightarrow\qquad \frac{\partial L}{\partial w_j} = \frac{1}{N}\sum_{i=1}^{N} X_{ij}\, r_i$$

That sum multiplies **column** $j$ of $X$ by the residuals, entry by entry, and adds up. Let us do just that, and compare with the two tangents above.
--- vi ---
## 3. Gradient cho tất cả các căn nhà

Hàm mất mát đầy đủ là trung bình trên $N$ căn nhà, mà độ dốc của trung bình thì bằng trung bình các độ dốc. Gọi $X_{ij}$ là đặc trưng thứ $j$ của căn nhà thứ $i$. Cột 0 gồm toàn số một, nên cùng một công thức dùng được cho cả hệ số chặn:

$$L = \frac{1}{N}\sum_{i=1}^{N} \tfrac12 r_i^2 \qquad\Longrightarrow\qquad \frac{\partial L}{\partial w_j} = \frac{1}{N}\sum_{i=1}^{N} X_{ij}\, r_i$$

Tổng này lấy **cột** $j$ của $X$ nhân với các phần dư theo từng phần tử rồi cộng lại. Ta làm đúng như vậy và so với hai tiếp tuyến ở hình trên.
"""

# %%
residuals = X @ guess - y
for j in range(2):
    print(f"«slope along|độ dốc theo» w{j}: {np.mean(X[:, j] * residuals):.2f}")

# %% [markdown]
r"""
They agree. Now we get rid of the loop. The product `@` multiplies each **row** of a matrix by a vector and adds up, but we need that for each column. So we tip the matrix over. The **transpose** $X^\top$, written `X.T`, has the columns of $X$ as its rows:

$$\nabla L = \frac{1}{N}\, \underbrace{X^\top}_{d \times N}\ \underbrace{(Xw - y)}_{N}$$

Follow the shapes, with $d$ the number of weights. $Xw - y$ holds $N$ residuals. Each of the $d$ rows of $X^\top$ meets all of them and gives one number. Out come $d$ slopes, one for each weight.

### Exercise: the gradient

Turn the formula into code. It must work for any number of rows and columns, so use the function's own `X`, `y` and `w`.
--- vi ---
Kết quả khớp với hình. Giờ ta tìm cách bỏ vòng lặp. Phép `@` nhân từng **hàng** của ma trận với một vector rồi cộng lại, trong khi ta cần làm việc đó với từng cột. Vậy thì ta lật ma trận lại. **Ma trận chuyển vị** (transpose) $X^\top$, viết là `X.T`, có các hàng chính là các cột của $X$:

$$\nabla L = \frac{1}{N}\, \underbrace{X^\top}_{d \times N}\ \underbrace{(Xw - y)}_{N}$$

Hãy dò theo kích thước, với $d$ là số trọng số. $Xw - y$ gồm $N$ phần dư. Mỗi hàng trong $d$ hàng của $X^\top$ nhân với toàn bộ các phần dư ấy và cho ra một số. Ta thu được $d$ độ dốc, mỗi trọng số một giá trị.

### Bài tập: tính gradient

Hãy viết công thức trên thành mã. Hàm phải chạy đúng với số hàng và số cột bất kỳ, nên bạn chỉ dùng `X`, `y` và `w` được truyền vào hàm.
"""

# %%
gradient = ...  # exercise

# %% [markdown]
r"""
## 4. Test the algebra with a nudge

A wrong gradient raises no error. It just trains badly. Outside this course nobody will check yours for you, so here is how to check it yourself, with no calculus at all.

A slope is rise over run. Move one weight up by a small amount $h$, then down by $h$, and see how much the loss differs between the two points, which lie $2h$ apart:

$$\frac{\partial L}{\partial w_j} \approx \frac{L(w + h\,e_j) - L(w - h\,e_j)}{2h}$$

Here $h\,e_j$ is the nudge: a vector with $h$ in place $j$ and 0 everywhere else. The fraction is called a **finite difference**. For $w_1$:
--- vi ---
## 4. Kiểm tra công thức bằng một cú nhích

Gradient sai không gây ra thông báo lỗi nào. Mô hình chỉ lặng lẽ học kém đi. Ngoài khóa học này sẽ không có ai chấm gradient giúp bạn, nên đây là cách tự kiểm tra mà không cần đến giải tích.

Độ dốc bằng mức chênh độ cao chia cho quãng đường đi ngang. Từ giá trị hiện tại của một trọng số, ta nhích lên một lượng nhỏ $h$ và nhích xuống cũng một lượng $h$, rồi xem mất mát chênh nhau bao nhiêu giữa hai điểm cách nhau $2h$ ấy:

$$\frac{\partial L}{\partial w_j} \approx \frac{L(w + h\,e_j) - L(w - h\,e_j)}{2h}$$

Trong đó $h\,e_j$ là cú nhích: một vector có $h$ ở vị trí $j$ và số 0 ở mọi vị trí khác. Cách tính này gọi là **sai phân hữu hạn** (finite difference). Thử với $w_1$:
"""

# %%
def house_loss(w):
    return lh.l2_loss(y, X @ w)


h = 0.001
nudge = np.array([0, h])
print(f"{(house_loss(guess + nudge) - house_loss(guess - nudge)) / (2 * h):.2f}")

# %% [markdown]
r"""
The same slope as our formula gave. Why not always do this? Because it works out the whole loss twice for every weight. With a million weights, that is a fine test and a hopeless way to train.

### Exercise: a gradient without calculus

Do the same for every weight in turn. The argument `loss` is a function, like `house_loss`: call `loss(w)` to get a number. `w` is an array of floats; leave it as you found it.
--- vi ---
Ta được đúng độ dốc mà công thức đã cho. Vậy sao không luôn làm thế này? Vì với mỗi trọng số, ta phải tính lại toàn bộ mất mát hai lần. Khi có cả triệu trọng số, đây vẫn là phép thử tốt nhưng quá chậm để huấn luyện.

### Bài tập: tính gradient không cần đạo hàm

Hãy làm như trên lần lượt cho từng trọng số. Đối số `loss` là một hàm, giống `house_loss`: gọi `loss(w)` thì nhận được một số. `w` là một mảng số thực (float); đừng làm thay đổi nó.
"""

# %%
numerical_gradient = ...  # exercise

# %% [markdown]
r"""
## 5. The training loop

The step is the one from lesson 03, taken by all the weights at once. With learning rate $\eta$:

$$w \leftarrow w - \eta\, \nabla L$$

Each step reads every house once, and one pass through the data is called an **epoch**. **Training** is nothing more than repeating it: predict, compare, find the gradient, step.

### Exercise: repair one step

This function runs without complaint and returns the right shape, yet a model trained with it never gets good. It builds the gradient from a table of `shares`: `residuals[:, np.newaxis]` stands the residuals up as a column, so each row of `X` is multiplied by its own residual. Find the faulty line and repair it.
--- vi ---
## 5. Vòng lặp huấn luyện

Bước đi vẫn như ở bài 03, chỉ khác là mọi trọng số cùng bước một lúc. Với tốc độ học $\eta$:

$$w \leftarrow w - \eta\, \nabla L$$

Mỗi bước dùng đến mọi căn nhà đúng một lần, và một lượt đi qua hết dữ liệu gọi là một **epoch**. **Huấn luyện** (training) chẳng qua là lặp lại việc đó: dự đoán, so sánh, tính gradient, bước đi.

### Bài tập: sửa một bước cập nhật

Hàm dưới đây chạy không báo lỗi và trả về đúng kích thước, nhưng mô hình huấn luyện bằng nó mãi không khá lên được. Nó tính gradient từ bảng `shares`: `residuals[:, np.newaxis]` dựng các phần dư thành một cột, nhờ đó mỗi hàng của `X` được nhân với phần dư của chính hàng ấy. Hãy tìm dòng sai và sửa lại.
"""

# %%
training_step = ...  # exercise

# %% [markdown]
r"""
### Exercise: the loop

Start with every weight at zero, take `epochs` steps, and return the weights that you end with. You may call your own `gradient` or `training_step`.
--- vi ---
### Bài tập: viết vòng lặp

Khởi tạo mọi trọng số bằng không, đi `epochs` bước, rồi trả về các trọng số cuối cùng. Bạn có thể gọi hàm `gradient` hoặc `training_step` của mình.
"""

# %%
train = ...  # exercise

# %% [markdown]
r"""
## 6. Watch it learn

The explorer below runs **your** `gradient`, if you have written it. It shows one model in three ways: as a line, as a point on the bowl seen from above, and as a loss that changes with each epoch.

**Predict first.** A rate of `0.1` worked well on $x^2$ in lesson 03. What will it do here?

Then try these. You can click the number beside a slider and type a value.

1. Set the epochs to 0 and press play. The line soon looks good. Do the weights reach the green star?
2. Raise the rate slowly. Find where the steps start to overshoot, and where they blow up. Do you get as far as `0.1`?
3. Switch the area to *standardised*, which measures it from the average house in units of its spread. Try the rates `0.1`, `1`, `1.9` and `2.1`.
--- vi ---
## 6. Quan sát quá trình học

Bảng tương tác dưới đây chạy hàm `gradient` **của bạn**, nếu bạn đã viết xong. Nó cho thấy cùng một mô hình theo ba cách: một đường thẳng, một điểm trên cái bát nhìn từ trên xuống, và giá trị mất mát qua từng epoch.

**Hãy đoán trước.** Ở bài 03, tốc độ học `0.1` chạy tốt với $x^2$. Ở đây thì sao?

Sau đó hãy thử các việc sau. Bạn có thể bấm vào con số cạnh thanh trượt để gõ giá trị.

1. Đưa số epoch về 0 rồi bấm nút chạy. Đường thẳng nhanh chóng trông khá ổn. Nhưng các trọng số có đến được ngôi sao màu xanh lá không?
2. Tăng dần tốc độ học. Tìm xem từ đâu các bước bắt đầu vượt đà, và từ đâu chúng văng hẳn ra ngoài. Bạn có lên được tới `0.1` không?
3. Chuyển diện tích sang *đã chuẩn hóa*, tức là lấy diện tích trừ đi giá trị trung bình rồi chia cho độ phân tán. Thử các tốc độ học `0.1`, `1`, `1.9` và `2.1`.
"""

# %%
lh.explore_training(gradient=gradient)

# %% [markdown]
r"""
With raw areas, `0.1` is a catastrophe, and no rate is really good. The contours are such long ellipses that they look like straight lines: the bowl is a narrow valley. The weights drop to its floor in a few steps, then creep along it so slowly that they seem to have stopped. Ask for longer steps, and they leap up the opposite wall.

With standardised areas the contours are circles, downhill points straight at the star, and a rate of `1` gets there in one step. Same houses, same best line. Only the bowl has changed.

For one more experiment, reverse the subtraction in your `gradient`, run its cell and the explorer again, and watch the weights climb the hill. Then put it back.

## 7. The shape of the bowl sets the speed

Cut through the lowest point of the bowl in any direction and you get a parabola, $\tfrac12 \lambda u^2$ above the bottom, where $u$ is the distance from the best weights. The number $\lambda$ (lambda) is the **curvature**: how sharply that cut bends. Two cuts matter most, the steepest and the flattest. They are the short and long axes of the ellipses.
--- vi ---
Với diện tích gốc, `0.1` là thảm họa, và thật ra chẳng có tốc độ học nào tốt. Các đường đồng mức là những hình elip dài đến mức trông như đường thẳng: cái bát đã thành một thung lũng hẹp. Chỉ sau vài bước các trọng số đã xuống tới đáy thung lũng, rồi bò dọc theo đáy chậm đến nỗi tưởng như đứng yên. Nếu bắt chúng bước dài hơn, chúng lại vọt lên vách đối diện.

Với diện tích đã chuẩn hóa, các đường đồng mức là đường tròn, hướng xuống dốc chỉ thẳng vào ngôi sao, và tốc độ học `1` đưa ta đến nơi sau đúng một bước. Vẫn những căn nhà ấy, vẫn đường thẳng tốt nhất ấy. Chỉ có cái bát là thay đổi.

Thêm một thí nghiệm nữa: hãy đảo thứ tự phép trừ trong hàm `gradient`, chạy lại ô đó và bảng tương tác, rồi xem các trọng số leo ngược lên dốc. Xem xong nhớ sửa lại.

## 7. Hình dạng cái bát quyết định tốc độ

Cắt qua điểm thấp nhất của cái bát theo hướng nào ta cũng được một parabol, cao hơn đáy một lượng $\tfrac12 \lambda u^2$, với $u$ là khoảng cách đến bộ trọng số tốt nhất. Số $\lambda$ (lambda) là **độ cong** (curvature), cho biết lát cắt uốn gắt đến đâu. Có hai lát cắt quan trọng hơn cả: lát dốc nhất và lát thoải nhất. Chúng nằm dọc theo trục ngắn và trục dài của các hình elip.
"""

# %%
lh.plot_bowl_shapes()

# %% [markdown]
r"""
Along each of those axes, descent behaves just as it did in lesson 03. The slope of $\tfrac12 \lambda u^2$ is $\lambda u$, so one step gives

$$u \leftarrow u - \eta \lambda u = (1 - \eta\lambda)\, u$$

The distance shrinks only if $1 - \eta\lambda$ lies between $-1$ and $1$, which means $\eta < 2/\lambda$. There is one learning rate for all directions, so **the steepest direction sets the limit, and the flattest sets the pace**:

$$\eta < \frac{2}{\lambda_{\max}}$$

NumPy can find both curvatures. They are the *eigenvalues* of the matrix $X^\top X / N$; for now, treat that as a recipe, which lesson 06 explains.
--- vi ---
Dọc theo mỗi trục ấy, thuật toán hạ gradient diễn ra y như ở bài 03. Độ dốc của $\tfrac12 \lambda u^2$ là $\lambda u$, nên sau một bước ta có

$$u \leftarrow u - \eta \lambda u = (1 - \eta\lambda)\, u$$

Khoảng cách chỉ giảm khi $1 - \eta\lambda$ nằm giữa $-1$ và $1$, tức là khi $\eta < 2/\lambda$. Mọi hướng đều dùng chung một tốc độ học, cho nên **hướng dốc nhất đặt ra giới hạn, còn hướng thoải nhất quyết định ta đi nhanh hay chậm**:

$$\eta < \frac{2}{\lambda_{\max}}$$

NumPy tính được cả hai độ cong. Chúng là các *trị riêng* (eigenvalue) của ma trận $X^\top X / N$; tạm thời bạn cứ coi đây là một công thức có sẵn, bài 06 sẽ giải thích.
"""

# %%
flattest, steepest = np.linalg.eigvalsh(X.T @ X / len(X))
print(f"«curvatures|độ cong»: {flattest:.4f} «and|và» {steepest:.1f}, «a ratio of|tỉ số» {steepest / flattest:.0f}")
print(f"«largest stable rate|tốc độ học ổn định lớn nhất»: {2 / steepest:.6f}")

# %% [markdown]
r"""
Tick *Show the largest stable rate* in the explorer and test it: `0.0016` settles and `0.0017` blows up, on either side of 0.001677. And since one curvature is 23,407 times the other, even the best rate hardly moves the weights along the valley.

To **standardise** the area, subtract its mean and divide by its standard deviation, the typical distance from that mean. Both curvatures become 1, so the limit is 2, and at $\eta = 1$ the factor $1 - \eta\lambda$ is zero. Let us race the two. `lh.gradient_descent` does what `train` does, and keeps a record of every epoch.
--- vi ---
Hãy đánh dấu ô *Hiện tốc độ học ổn định lớn nhất* trong bảng tương tác rồi thử: `0.0016` thì hội tụ, còn `0.0017` thì phân kỳ, vì chúng nằm ở hai phía của 0.001677. Hơn nữa, độ cong lớn gấp 23407 lần độ cong nhỏ, nên ngay cả tốc độ học tốt nhất cũng chỉ đẩy các trọng số nhích rất ít dọc theo thung lũng.

Để **chuẩn hóa z-score** (standardise) diện tích, ta trừ đi giá trị trung bình rồi chia cho độ lệch chuẩn, tức khoảng cách điển hình đến giá trị trung bình ấy. Khi đó cả hai độ cong đều bằng 1, nên giới hạn là 2, và với $\eta = 1$ thì thừa số $1 - \eta\lambda$ bằng không. Ta thử cho hai cách đua với nhau. `lh.gradient_descent` làm đúng việc của hàm `train`, và còn ghi lại kết quả từng epoch.
"""

# %%
X_standard = np.column_stack([np.ones(len(areas)), (areas - areas.mean()) / areas.std()])

slow = lh.gradient_descent(X, y, learning_rate=0.0016, epochs=10_000)
quick = lh.gradient_descent(X_standard, y, learning_rate=1, epochs=1)
print(f"«raw, 10000 epochs: loss|diện tích gốc, 10000 epoch: mất mát» {slow.losses[-1]:.2f}")
print(f"«standardised, 1 epoch: loss|đã chuẩn hóa, 1 epoch: mất mát» {quick.losses[-1]:.2f}")

# %% [markdown]
r"""
One epoch reaches 494.35, the smallest loss there is. Ten thousand epochs on the raw areas do not. Lesson 07 makes standardising a habit.

Notice what we never had to worry about: ending up in the wrong valley. Along any straight line through the weights, the loss is a sum of squares and never bends downwards. Such a function is **convex**, and every minimum of a convex function is a lowest point overall. If descent fits a linear model badly, suspect the rate, the number of epochs or a bug. It is never a local minimum.

### Exercise: find the limit

Another data set gives a bowl with curvatures `0.5` and `50`. Above which learning rate does gradient descent diverge?
--- vi ---
Chỉ một epoch đã đạt 494.35, mức mất mát nhỏ nhất có thể. Mười nghìn epoch với diện tích gốc vẫn chưa tới được đó. Đến bài 07, chuẩn hóa sẽ thành thói quen của bạn.

Có một điều ta chưa hề phải lo: rơi nhầm thung lũng. Dọc theo bất kỳ đường thẳng nào trong không gian trọng số, mất mát là một tổng các bình phương và không bao giờ cong úp xuống. Hàm như vậy gọi là **hàm lồi** (convex), và mọi cực tiểu của hàm lồi đều là cực tiểu toàn cục. Nếu hạ gradient cho ra một mô hình tuyến tính kém, hãy xem lại tốc độ học, số epoch hoặc tìm lỗi trong mã. Thủ phạm không bao giờ là cực tiểu địa phương.

### Bài tập: tìm giới hạn

Với một tập dữ liệu khác, cái bát có hai độ cong là `0.5` và `50`. Tốc độ học vượt quá giá trị nào thì hạ gradient phân kỳ?
"""

# %%
largest_stable_rate = ...  # exercise

# %% [markdown]
r"""
## Recap

- The gradient holds one slope per weight: $\nabla L = X^\top (Xw - y) / N$. A finite difference tests it.
- Training repeats $w \leftarrow w - \eta\, \nabla L$, once per epoch.
- The bowl's steepest curvature limits the rate to $2 / \lambda_{\max}$. A stretched bowl is slow, and standardising rounds it.
- The loss is convex, so there is no wrong valley to fall into.
--- vi ---
## Tóm tắt

- Gradient gồm các độ dốc, mỗi trọng số một giá trị: $\nabla L = X^\top (Xw - y) / N$. Ta kiểm tra nó bằng sai phân hữu hạn.
- Huấn luyện là lặp lại $w \leftarrow w - \eta\, \nabla L$, mỗi epoch một lần.
- Độ cong lớn nhất của cái bát giới hạn tốc độ học ở mức $2 / \lambda_{\max}$. Bát càng bị kéo dài thì học càng chậm, và chuẩn hóa giúp nó tròn lại.
- Hàm mất mát là hàm lồi, nên không có thung lũng nào để ta rơi nhầm vào.
"""

# %%
lh.progress(4)

# %% [markdown]
r"""
At the bottom of the bowl every slope is zero. Could we solve for that point, and skip the walk? Next: [05 · The normal equation](05_normal_equation.ipynb).
--- vi ---
Ở đáy bát, mọi độ dốc đều bằng không. Liệu ta có thể giải thẳng ra điểm đó mà khỏi phải đi từng bước? Bài tiếp theo: [05 · Phương trình chuẩn](05_normal_equation.ipynb).
"""
