# %% [markdown]
r"""
# 06 · The singular value decomposition

**How can we find the best weights when the bowl is a trough?**

One spare column broke the normal equation. The way out is to take the matrix apart into three simple moves, and see which of them does the damage. This is the most abstract lesson of the course, so lean on the pictures. By the end, in about an hour without the optional last section, you will be able to

- see any matrix as a turn, a stretch and another turn;
- read the shape of the bowl from the stretches;
- write a solver that copes with spare columns, and say how many digits of an answer to trust.
--- vi ---
# 06 · Phân tích giá trị suy biến

**Khi cái bát đã thành cái máng, làm sao tìm được các trọng số tốt nhất?**

Chỉ một cột thừa đã đủ làm hỏng phương trình chuẩn. Cách khắc phục là tách ma trận thành ba phép biến đổi đơn giản, rồi xem trục trặc nằm ở phép nào. Đây là bài trừu tượng nhất của khóa học, nên bạn hãy bám vào các hình vẽ. Sau khoảng một giờ, chưa kể mục đọc thêm ở cuối, bạn sẽ biết cách

- nhìn mọi ma trận như một phép quay, một phép co dãn, rồi một phép quay nữa;
- suy ra hình dạng cái bát từ các hệ số co dãn;
- viết hàm tìm trọng số chạy đúng cả khi có cột thừa, và biết nên tin bao nhiêu chữ số của đáp số.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Turn, stretch, turn

In lesson 05 a matrix moved every point of the page. Two kinds of move are especially easy to understand, and to undo.

$$D = \begin{pmatrix} 3 & 0 \\ 0 & \tfrac12 \end{pmatrix} \qquad\qquad Q = \begin{pmatrix} 0.6 & -0.8 \\ 0.8 & 0.6 \end{pmatrix}$$
--- vi ---
## 1. Quay, co dãn, rồi lại quay

Ở bài 05, ta thấy ma trận di chuyển mọi điểm trên trang giấy. Có hai kiểu di chuyển đặc biệt dễ hiểu, và cũng dễ đảo ngược.

$$D = \begin{pmatrix} 3 & 0 \\ 0 & \tfrac12 \end{pmatrix} \qquad\qquad Q = \begin{pmatrix} 0.6 & -0.8 \\ 0.8 & 0.6 \end{pmatrix}$$
"""

# %%
lh.plot_stretch_and_turn()

# %% [markdown]
r"""
A **diagonal** matrix, such as $D$, has zeros everywhere but on its diagonal. It *stretches* each axis by its own factor. To undo it, divide by those factors.

An **orthogonal** matrix, such as $Q$, *turns* the page, and perhaps mirrors it, without changing any length. Its columns have length 1 and stand at right angles to one another. So each column's dot product is 1 with itself and 0 with the others, which is to say $Q^\top Q = I$. **To undo a turn, just transpose it.**
--- vi ---
Ma trận **đường chéo** (diagonal), chẳng hạn $D$, có mọi phần tử ngoài đường chéo bằng không. Nó *co dãn* từng trục, mỗi trục theo một hệ số. Muốn đảo ngược, ta chia cho các hệ số ấy.

Ma trận **trực giao** (orthogonal), chẳng hạn $Q$, thì *quay* trang giấy, có thể kèm phép lật như soi gương, mà không làm đổi độ dài nào. Các cột của nó có độ dài 1 và đôi một vuông góc. Do đó tích vô hướng của mỗi cột với chính nó bằng 1, với cột khác bằng 0, nghĩa là $Q^\top Q = I$. **Muốn đảo ngược phép quay, chỉ cần chuyển vị.**
"""

# %%
Q = np.array([[0.6, -0.8], [0.8, 0.6]])
turned = Q @ np.array([10, 5])
print("(10, 5) «is turned to|được quay đến»", turned)
print("«and turned back to|rồi quay trả về»", Q.T @ turned)

# %% [markdown]
r"""
Here is the surprise: these two moves are all there is. **Every** matrix is a turn, then a stretch, then another turn:

$$A = U\, \Sigma\, V^\top$$

This is the **singular value decomposition**, or SVD. Read it from right to left, the order in which the factors meet a vector. $V^\top$ turns, the diagonal matrix $\Sigma$ (capital sigma) stretches, and $U$ turns again.

The stretch factors $\sigma_1, \sigma_2, \dots$ (small sigma) are the **singular values**. They are never negative, and we list the largest first. The columns $v_1, v_2, \dots$ of $V$ are the directions that get those stretches.

We will not prove it, but you can try to catch it out. The sliders set the four entries of $A$, and the panels follow a circle through the three moves.

**Predict first.** If the two columns of $A$ are equal, what becomes of the circle?

1. Drag any slider. Do the three moves always end on the dashed curve, which is what $A$ does in one go?
2. Make the top row `0.6`, `-0.8` and the bottom row `0.8`, `0.6`. That is $Q$. What are its stretches?
3. Make every entry `1`, then change just one of them to `0.9`.
--- vi ---
Điều bất ngờ là chỉ cần hai kiểu di chuyển ấy thôi. **Mọi** ma trận đều là một phép quay, tiếp theo là một phép co dãn, rồi một phép quay nữa:

$$A = U\, \Sigma\, V^\top$$

Đây là **phân tích giá trị suy biến** (singular value decomposition), viết tắt là SVD. Hãy đọc từ phải sang trái, theo thứ tự các thừa số tác động lên vector. $V^\top$ quay, ma trận đường chéo $\Sigma$ (sigma viết hoa) co dãn, rồi $U$ quay lần nữa.

Các hệ số co dãn $\sigma_1, \sigma_2, \dots$ (sigma viết thường) gọi là các **giá trị suy biến** (singular value). Chúng không bao giờ âm, và được xếp từ lớn đến bé. Các cột $v_1, v_2, \dots$ của $V$ là những hướng được co dãn theo các hệ số đó.

Ta không chứng minh điều này, nhưng bạn cứ thử tìm một phản ví dụ. Các thanh trượt chỉnh bốn phần tử của $A$, còn các hình cho thấy một đường tròn thay đổi ra sao qua từng phép biến đổi.

**Hãy đoán trước.** Nếu hai cột của $A$ bằng nhau, đường tròn sẽ biến thành gì?

1. Kéo một thanh trượt bất kỳ. Đường nét đứt là kết quả khi nhân trực tiếp với $A$. Hình thu được sau ba phép biến đổi có luôn trùng với nó không?
2. Đặt hàng trên là `0.6`, `-0.8` và hàng dưới là `0.8`, `0.6`. Đó chính là $Q$. Các hệ số co dãn của nó bằng bao nhiêu?
3. Cho mọi phần tử bằng `1`, rồi đổi riêng một phần tử thành `0.9`.
"""

# %%
lh.explore_ellipse()

# %% [markdown]
r"""
Follow the orange spoke, $v_1$: it is turned onto the first axis, stretched by $\sigma_1$, and turned again. The circle becomes an ellipse, and the singular values are its longest and shortest radius. For $Q$ both are 1: no stretch at all.

With equal columns, $\sigma_2 = 0$ and the ellipse collapses to a line. Turns never lose anything, so this is the only way for a square matrix to be singular: **one of its stretches is zero**. The **rank** is the number of singular values that are not zero, which is the number of dimensions that survive: 2 for an ellipse, 1 for a line, 0 for a point. With `0.9` the rank is 2 again, but only just, and the tiny $\sigma_2$ tells you so.

## 2. The SVD of a table

Our $X$ is not square. It takes $d$ weights to $N$ predictions, with $N \ge d$. The same three moves work, with these shapes:
--- vi ---
Hãy dõi theo chiếc nan hoa màu cam, $v_1$: nó được quay về trục thứ nhất, co dãn $\sigma_1$ lần, rồi quay tiếp. Đường tròn biến thành một hình elip, và các giá trị suy biến là độ dài bán trục lớn và bán trục nhỏ của elip ấy. Với $Q$, cả hai đều bằng 1: không co dãn gì cả.

Khi hai cột bằng nhau thì $\sigma_2 = 0$ và hình elip xẹp thành một đoạn thẳng. Phép quay không bao giờ làm mất gì, nên ma trận vuông chỉ có thể suy biến theo đúng một cách: **có một hệ số co dãn bằng không**. **Hạng** là số giá trị suy biến khác không, cũng là số chiều còn giữ được: 2 với hình elip, 1 với đoạn thẳng, 0 với một điểm. Với `0.9`, hạng lại bằng 2, nhưng giá trị $\sigma_2$ rất nhỏ cho thấy ma trận đã gần suy biến.

## 2. SVD của một bảng dữ liệu

Ma trận $X$ của ta không vuông. Nó biến $d$ trọng số thành $N$ dự đoán, với $N \ge d$. Ba phép biến đổi trên vẫn dùng được, với các kích thước sau:
"""

# %%
lh.plot_thin_svd()

# %% [markdown]
r"""
Each colour is one spoke's journey. $V^\top$ turns $v_j$ onto axis $j$, $\Sigma$ stretches it by $\sigma_j$, and $U$ points it along $u_j$, its own column $j$. The rest of the lesson grows from this one line:

$$X v_j = \sigma_j u_j$$

**Move the weights one unit along $v_j$, and the predictions move $\sigma_j$ units along $u_j$.** The $v_j$ have length 1 and stand at right angles to one another, and so do the $u_j$.

These are the shapes of the **thin** SVD, which NumPy gives for `full_matrices=False`. Beware: its second result is a flat vector of singular values, and its third is $V^\top$, not $V$. Python counts from 0, so $v_1$ is the row `Vt[0]`. Let us try it on the houses.
--- vi ---
Mỗi màu là hành trình của một chiếc nan hoa. $V^\top$ quay $v_j$ về trục $j$, $\Sigma$ co dãn nó $\sigma_j$ lần, rồi $U$ hướng nó theo $u_j$, tức cột $j$ của chính ma trận này. Toàn bộ phần còn lại của bài đều suy ra từ một dòng:

$$X v_j = \sigma_j u_j$$

**Dịch các trọng số một đơn vị theo $v_j$ thì các dự đoán dịch $\sigma_j$ đơn vị theo $u_j$.** Các $v_j$ có độ dài 1 và đôi một vuông góc, các $u_j$ cũng vậy.

Các kích thước trong hình là của SVD **rút gọn** (thin SVD), có được khi gọi NumPy với `full_matrices=False`. Lưu ý: kết quả thứ hai là một vector phẳng (mảng một chiều) chứa các giá trị suy biến, còn kết quả thứ ba là $V^\top$ chứ không phải $V$. Python đếm từ 0, nên $v_1$ là hàng `Vt[0]`. Ta thử với các căn nhà.
"""

# %%
houses = lh.load_houses()
areas, y = houses["area"].to_numpy(float), houses["price"].to_numpy(float)
X = np.column_stack([np.ones(len(areas)), areas])

U, s, Vt = np.linalg.svd(X, full_matrices=False)
print("«singular values|các giá trị suy biến»:", s.round(4))
for j in range(2):
    moved = np.linalg.norm(X @ Vt[j])  # «norm is the length of a vector|norm là độ dài của vector»
    print(f"v{j + 1} = {Vt[j].round(2)} «moves the predictions by|làm các dự đoán dịch» {moved:.4f}")

# %% [markdown]
r"""
Ignore the signs, which only say which way each arrow points. $v_1$ is almost all slope, and the predictions are very sensitive to it. $v_2$ is almost all intercept, and hardly moves them.

### Exercise: the shape of U

A design matrix has shape `(200, 5)`. What is the shape of $U$ in its thin SVD?
--- vi ---
Bạn đừng bận tâm đến dấu, vì dấu chỉ cho biết mũi tên quay về phía nào. $v_1$ gần như chỉ gồm hệ số góc, và các dự đoán rất nhạy với nó. $v_2$ gần như chỉ gồm hệ số chặn, và hầu như không làm chúng xê dịch.

### Bài tập: kích thước của U

Một ma trận thiết kế có kích thước `(200, 5)`. Trong SVD rút gọn của nó, $U$ có kích thước bao nhiêu?
"""

# %%
thin_u_shape = ...  # exercise

# %% [markdown]
r"""
### Exercise: put it back together

Given NumPy's three results, return the matrix that they came from. `np.diag(s)` makes a diagonal matrix from a vector. Afterwards you can run `lh.explore_ellipse(rebuild_matrix)` to let your function draw the explorer's last panel.
--- vi ---
### Bài tập: ghép lại ma trận

Từ ba kết quả của NumPy, hãy trả về ma trận ban đầu. `np.diag(s)` tạo ma trận đường chéo từ một vector. Làm xong, bạn có thể chạy `lh.explore_ellipse(rebuild_matrix)` để hàm của mình vẽ hình cuối trong bảng tương tác.
"""

# %%
rebuild_matrix = ...  # exercise

# %% [markdown]
r"""
## 3. The singular values are the shape of the bowl

Stand at the bottom of the bowl, and move the weights a distance $t$ along $v_j$. In lesson 05's picture, the prediction slides a distance $t\sigma_j$ along the plane, away from the shadow. That slide and the best residual $r$ are two sides of a right-angled triangle, and the new residual is the third. By Pythagoras:

$$L = \frac{\|r\|^2 + (t\sigma_j)^2}{2N} = L_{\min} + \frac12\, \frac{\sigma_j^2}{N}\, t^2$$

That is lesson 04's parabola, with curvature $\lambda_j = \sigma_j^2 / N$. The directions $v_j$ are the axes of the bowl: the most stretched is the steepest, and the least stretched is the flattest. Here they are for the three points of lesson 05.
--- vi ---
## 3. Các giá trị suy biến chính là hình dạng cái bát

Hãy đứng ở đáy bát rồi dịch các trọng số một đoạn $t$ theo $v_j$. Trong hình ở bài 05, dự đoán rời cái bóng và trượt một đoạn $t\sigma_j$ trên mặt phẳng. Đoạn trượt ấy và phần dư tốt nhất $r$ là hai cạnh góc vuông của một tam giác, còn cạnh huyền là phần dư sau khi dịch. Theo định lý Pythagoras:

$$L = \frac{\|r\|^2 + (t\sigma_j)^2}{2N} = L_{\min} + \frac12\, \frac{\sigma_j^2}{N}\, t^2$$

Đây đúng là parabol ở bài 04, với độ cong $\lambda_j = \sigma_j^2 / N$. Các hướng $v_j$ là các trục của cái bát: hướng bị dãn nhiều nhất thì dốc nhất, hướng bị dãn ít nhất thì thoải nhất. Hình sau vẽ chúng cho ba điểm ở bài 05.
"""

# %%
lh.plot_bowl_axes()

# %%
print("«curvatures for the houses, as in lesson 04|độ cong với các căn nhà, như ở bài 04»:", (s**2 / len(X)).round(4).tolist())

# %% [markdown]
r"""
## 4. Least squares, one direction at a time

Those axes make the best weights easy to find. Suppose for now that no stretch is zero. With two weights it takes three steps, and more weights only add more terms.

**Describe the weights along the bowl's axes.** Any $w$ is some amount $z_1$ of $v_1$ plus some amount $z_2$ of $v_2$. Since $X v_j = \sigma_j u_j$, we know what it predicts:

$$w = z_1 v_1 + z_2 v_2 \qquad\Longrightarrow\qquad Xw = \sigma_1 z_1\, u_1 + \sigma_2 z_2\, u_2$$

**Describe the shadow in the same way.** Every prediction is a mix of $u_1$ and $u_2$, so they serve as axes for the plane of lesson 05. A dot product with an arrow of length 1 measures how far a vector reaches along that arrow. The shadow lies straight below $y$, so it reaches just as far as $y$ does:

$$\hat y = c_1 u_1 + c_2 u_2 \qquad\text{with}\qquad c_j = u_j \cdot y$$

**Match the two.** The best weights predict the shadow, so the amounts of each $u_j$ must agree. No simultaneous equations are left, only one division for each direction:

$$\sigma_j z_j = c_j \qquad\Longrightarrow\qquad z_j = \frac{c_j}{\sigma_j}$$

Let us build the weights for the houses that way.
--- vi ---
## 4. Bình phương nhỏ nhất, giải theo từng hướng

Nhờ các trục ấy, việc tìm trọng số tốt nhất trở nên dễ dàng. Tạm giả sử mọi hệ số co dãn đều khác không. Với hai trọng số, ta cần ba bước; có nhiều trọng số hơn thì chỉ thêm số hạng.

**Mô tả các trọng số theo các trục của cái bát.** Mọi $w$ đều bằng $z_1$ lần $v_1$ cộng với $z_2$ lần $v_2$. Vì $X v_j = \sigma_j u_j$, ta có ngay dự đoán tương ứng:

$$w = z_1 v_1 + z_2 v_2 \qquad\Longrightarrow\qquad Xw = \sigma_1 z_1\, u_1 + \sigma_2 z_2\, u_2$$

**Mô tả cái bóng theo cùng cách đó.** Mọi dự đoán đều pha trộn từ $u_1$ và $u_2$, nên hai vector này là một cặp trục của mặt phẳng ở bài 05. Tích vô hướng với một mũi tên dài 1 cho biết một vector vươn được bao xa theo mũi tên ấy. Cái bóng nằm ngay bên dưới $y$, nên theo mỗi trục ấy, nó vươn xa đúng bằng $y$:

$$\hat y = c_1 u_1 + c_2 u_2 \qquad\text{với}\qquad c_j = u_j \cdot y$$

**Cho hai bên bằng nhau.** Trọng số tốt nhất dự đoán ra đúng cái bóng, nên hệ số của từng $u_j$ phải trùng nhau. Không còn hệ phương trình nào nữa, mỗi hướng chỉ cần một phép chia:

$$\sigma_j z_j = c_j \qquad\Longrightarrow\qquad z_j = \frac{c_j}{\sigma_j}$$

Ta thử dựng các trọng số cho các căn nhà theo cách này.
"""

# %%
w = np.zeros(2)
for j in range(2):
    c_j = U[:, j] @ y
    z_j = c_j / s[j]
    w = w + z_j * Vt[j]
    print(f"«after direction|sau hướng» {j + 1}: w = {w.round(4)}, «loss|mất mát» {lh.l2_loss(y, X @ w):.2f}")

# %% [markdown]
r"""
The steep direction takes us to the floor of the valley, where descent seemed to stop in lesson 04. The flat one slides along that floor to the normal equation's answer, and we never had to build $X^\top X$.

Matrices do all the directions at once. $c = U^\top y$ lists the dot products, $z = \Sigma^{-1} c$ divides each by its stretch, and $w = Vz$ adds up the directions. We have undone the three moves of $X$, the last one first:

$$w = \underbrace{V}_{d \times d}\ \underbrace{\Sigma^{-1}}_{d \times d}\ \underbrace{U^\top}_{d \times N}\ \underbrace{y}_{N}$$

## 5. A trough, and its shortest answer

What if some $\sigma_j$ is zero? We cannot divide by it, but we do not need to. Moving along that $v_j$ changes no prediction, so **any** $z_j$ will do. This direction is the floor of the trough.

The data cannot choose, so we choose $z_j = 0$. By Pythagoras $\|w\|^2 = z_1^2 + \dots + z_d^2$, so this choice gives the **shortest** of all the best weights: the point of the floor nearest to the origin. With the area listed twice, it shares the slope equally between the copies:
--- vi ---
Hướng dốc đưa ta xuống đáy thung lũng, nơi thuật toán hạ gradient tưởng như đã dừng lại ở bài 04. Hướng thoải đưa ta dọc theo đáy ấy đến đúng nghiệm của phương trình chuẩn, mà ta không hề phải tính $X^\top X$.

Dùng ma trận, ta xử lý mọi hướng cùng lúc. $c = U^\top y$ liệt kê các tích vô hướng, $z = \Sigma^{-1} c$ chia từng số cho hệ số co dãn của nó, và $w = Vz$ cộng các hướng lại. Ta đã đảo ngược ba phép biến đổi của $X$, phép nào làm sau thì đảo trước:

$$w = \underbrace{V}_{d \times d}\ \underbrace{\Sigma^{-1}}_{d \times d}\ \underbrace{U^\top}_{d \times N}\ \underbrace{y}_{N}$$

## 5. Cái máng và nghiệm ngắn nhất

Nếu có một $\sigma_j$ bằng không thì sao? Ta không chia cho nó được, mà cũng chẳng cần chia. Đi theo hướng $v_j$ ấy thì không dự đoán nào thay đổi, nên $z_j$ **nào** cũng được. Hướng này chính là đáy máng.

Dữ liệu không quyết định được giá trị này, nên ta tự chọn $z_j = 0$. Theo định lý Pythagoras, $\|w\|^2 = z_1^2 + \dots + z_d^2$, nên lựa chọn này cho bộ trọng số **ngắn nhất** trong mọi bộ trọng số tốt nhất: điểm gần gốc tọa độ nhất trên đáy máng. Khi diện tích được ghi hai lần, nó chia đều hệ số góc cho hai bản sao:
"""

# %%
lh.plot_shortest_weights()

# %% [markdown]
r"""
Write $\Sigma^+$ for the diagonal matrix that holds $1/\sigma_j$ where $\sigma_j$ is not zero, and 0 where it is. Then one formula serves for bowls and troughs alike:

$$w = V\, \Sigma^+\, U^\top y$$

The matrix $V \Sigma^+ U^\top$ is the **pseudo-inverse** of $X$. It undoes all that can be undone.

### Exercise: which weights?

One column is exactly twice another, so every pair of weights with $w_1 + 2 w_2 = 10$ fits equally well. Which pair $(w_1, w_2)$ does the SVD give?

**(a)** $(10, 0)$ &emsp; **(b)** $(0, 5)$ &emsp; **(c)** $(2, 4)$ &emsp; **(d)** $(6, 2)$
--- vi ---
Gọi $\Sigma^+$ là ma trận đường chéo chứa $1/\sigma_j$ ở những chỗ $\sigma_j$ khác không, và chứa 0 ở những chỗ còn lại. Khi đó một công thức dùng được cho cả bát lẫn máng:

$$w = V\, \Sigma^+\, U^\top y$$

Ma trận $V \Sigma^+ U^\top$ gọi là **giả nghịch đảo** (pseudo-inverse) của $X$. Nó đảo ngược tất cả những gì còn đảo ngược được.

### Bài tập: bộ trọng số nào?

Một cột đúng bằng hai lần một cột khác, nên mọi cặp trọng số thỏa mãn $w_1 + 2 w_2 = 10$ đều khớp tốt như nhau. SVD cho ra cặp $(w_1, w_2)$ nào?

**(a)** $(10, 0)$ &emsp; **(b)** $(0, 5)$ &emsp; **(c)** $(2, 4)$ &emsp; **(d)** $(6, 2)$
"""

# %%
shortest_weights = ...  # exercise

# %% [markdown]
r"""
## 6. How small is zero?

A computer keeps about 16 digits of each number, so a singular value that ought to be zero usually comes out as a speck of rounding error. Here are the houses with their area in both square metres and square feet. The third value differs from one computer to another. Read `e-15` as $\times 10^{-15}$.
--- vi ---
## 6. Nhỏ đến đâu thì coi như bằng không?

Máy tính chỉ giữ khoảng 16 chữ số của mỗi số, nên một giá trị suy biến lẽ ra bằng không lại thường ra một số bé như hạt bụi, do sai số làm tròn. Dưới đây là các căn nhà với diện tích ghi cả bằng mét vuông lẫn foot vuông. Giá trị thứ ba có thể mỗi máy một khác. Ký hiệu `e-15` nghĩa là $\times 10^{-15}$.
"""

# %% tags=["nbval-ignore-output"]
X_twice = np.column_stack([X, 10.7639 * areas])
print(np.linalg.svd(X_twice, full_matrices=False)[1])

# %% [markdown]
r"""
Divide by that speck, and it becomes the largest thing in the answer. So we need a **cut-off**, at or below which a singular value counts as zero. It must be *relative*, a fraction of the largest singular value, because a change of units can make all of them tiny or all of them huge.

### Exercise: repair the inversion

This function takes care never to divide by zero, and still ruins the fit. Repair it, so that every value at or below `cutoff` times the largest gives 0, and the others give their reciprocal. In the code, `keep` holds True or False for each value, and `s[keep]` picks out the values marked True.
--- vi ---
Nếu chia cho hạt bụi ấy, ta được một số khổng lồ, lấn át mọi thứ khác trong đáp số. Vì vậy ta cần một **ngưỡng cắt** (cut-off): giá trị suy biến nào không vượt quá ngưỡng thì coi như bằng không. Ngưỡng phải là *tương đối*, tính theo tỉ lệ với giá trị suy biến lớn nhất, vì chỉ cần đổi đơn vị đo là tất cả có thể cùng bé đi hoặc cùng lớn lên.

### Bài tập: sửa phép lấy nghịch đảo

Hàm này đã cẩn thận tránh chia cho không, vậy mà vẫn làm hỏng mô hình. Hãy sửa để giá trị nào không vượt quá ngưỡng (bằng `cutoff` nhân với giá trị lớn nhất) thì cho ra 0, còn các giá trị khác cho ra nghịch đảo của chúng. Trong mã, `keep` chứa True hoặc False cho từng giá trị, và `s[keep]` lấy ra những giá trị ứng với True.
"""

# %%
invert_singular_values = ...  # exercise

# %% [markdown]
r"""
The explorer fits `X_twice` with **your** `invert_singular_values`, once you have repaired it. It shows the singular values beside the cut-off, the size of each weight, and the resulting line.

**Predict first.** Must the cut-off be tuned with care, like a learning rate?

1. Move it between `1e-14` and `1e-4`. What changes?
2. Lower it to `1e-20`, so that all three values are kept. Look at the weights and at the line.
3. Raise it to `0.01`. What can the line no longer do?
--- vi ---
Bảng tương tác sau khớp `X_twice` bằng hàm `invert_singular_values` **của bạn**, nếu bạn đã sửa xong. Nó cho thấy các giá trị suy biến bên cạnh ngưỡng cắt, độ lớn của từng trọng số, và đường thẳng thu được.

**Hãy đoán trước.** Ngưỡng cắt có cần chỉnh kỹ như tốc độ học không?

1. Kéo ngưỡng trong khoảng từ `1e-14` đến `1e-4`. Có gì thay đổi?
2. Hạ xuống `1e-20` để giữ cả ba giá trị. Hãy nhìn các trọng số và đường thẳng.
3. Nâng lên `0.01`. Đường thẳng bị mất đi khả năng nào?
"""

# %%
lh.explore_cutoff(invert_singular_values=invert_singular_values)

# %% [markdown]
r"""
Anywhere in the wide gap between the real values and the speck, the answer is the same. Below the gap, the two area weights become enormous and of opposite signs. They ought to cancel, but 16 digits are too few, and the line comes out ragged. Above the gap we throw away a real direction, here mostly the intercept, and the line is forced almost through the origin.

### Exercise: the SVD solver

Put it all together, and return $w = V \Sigma^+ U^\top y$. Take the thin SVD of `X`, then find $c$, $z$ and $w$ as in section 4, with $\Sigma^+$ for $\Sigma^{-1}$. You may call your own `invert_singular_values` with a cut-off of `1e-12`; any from `1e-15` to `1e-8` passes. `X` has at least as many rows as columns. It may have spare columns, and its numbers may be tiny or huge.
--- vi ---
Đặt ngưỡng ở đâu trong khoảng trống rộng giữa các giá trị thật và hạt bụi, đáp số cũng như nhau. Thấp hơn khoảng đó, hai trọng số của diện tích trở nên khổng lồ và trái dấu. Lẽ ra chúng triệt tiêu nhau, nhưng 16 chữ số là không đủ, nên đường thẳng bị gãy khúc lởm chởm. Cao hơn khoảng đó, ta vứt mất một hướng có thật, ở đây chủ yếu là hệ số chặn, và đường thẳng bị ép gần như đi qua gốc tọa độ.

### Bài tập: giải bằng SVD

Hãy ghép mọi thứ lại và trả về $w = V \Sigma^+ U^\top y$. Lấy SVD rút gọn của `X`, rồi tìm $c$, $z$ và $w$ như ở mục 4, với $\Sigma^+$ thay cho $\Sigma^{-1}$. Bạn có thể gọi hàm `invert_singular_values` của mình với ngưỡng `1e-12`; ngưỡng nào từ `1e-15` đến `1e-8` cũng được. `X` có số hàng không ít hơn số cột. Nó có thể chứa cột thừa, và các giá trị có thể rất bé hoặc rất lớn.
"""

# %%
svd_solve = ...  # exercise

# %%
w = lh.svd_solve(X_twice, y)
print("«weights|trọng số»:", w.round(4).tolist(), f" «loss|mất mát»: {lh.l2_loss(y, X_twice @ w):.2f}")
print(f"«total slope per m²|hệ số góc tổng cộng cho mỗi m²»: {w[1] + 10.7639 * w[2]:.4f}")

# %% [markdown]
r"""
The table that broke the normal equation now gives the best line, with slope 7.8539.

## 7. How many digits can you trust?

Between a round bowl and a trough lie all the narrow valleys. The **condition number** $\kappa$ (kappa) says how thin the ellipse is:

$$\kappa = \frac{\sigma_{\max}}{\sigma_{\min}}$$

Rounding errors are in proportion to the largest stretch, and solving divides them by the smallest. So they can grow $\kappa$-fold. As a rule of thumb, each factor of 10 in $\kappa$ costs one of your 16 digits: $\kappa = 100$ leaves 14.

$X^\top X$ applies every stretch twice, once in $X$ and once in $X^\top$, so its condition number is $\kappa^2$. **Merely building $X^\top X$ doubles the number of digits at risk.** Here are both methods on made-up problems whose exact weights we know.
--- vi ---
Bảng dữ liệu từng làm hỏng phương trình chuẩn giờ cho ra đường thẳng tốt nhất, với hệ số góc 7.8539.

## 7. Tin được bao nhiêu chữ số?

Nằm giữa cái bát tròn và cái máng là đủ loại thung lũng hẹp. **Hệ số điều kiện** (condition number) $\kappa$ (kappa) cho biết hình elip dẹt đến mức nào:

$$\kappa = \frac{\sigma_{\max}}{\sigma_{\min}}$$

Sai số làm tròn tỉ lệ với hệ số co dãn lớn nhất, mà khi giải ta lại chia chúng cho hệ số nhỏ nhất. Vì thế sai số có thể lớn lên $\kappa$ lần. Theo kinh nghiệm, $\kappa$ cứ tăng 10 lần thì bạn mất thêm một chữ số trong số 16 chữ số ấy: với $\kappa = 100$ thì còn 14.

$X^\top X$ thực hiện mỗi phép co dãn hai lần, một lần trong $X$ và một lần trong $X^\top$, nên hệ số điều kiện của nó là $\kappa^2$. **Chỉ riêng việc tính $X^\top X$ đã có thể khiến ta mất gấp đôi số chữ số.** Hình sau so sánh hai phương pháp trên những bài toán giả lập mà ta biết trước trọng số chính xác.
"""

# %%
lh.plot_digits_kept()

# %% [markdown]
r"""
### Exercise: count the digits

The columns of a design matrix are in similar units. Its largest singular value is `1000` and its smallest is `0.001`. By the rule of thumb, how many of the 16 digits does the **normal equation** keep?
--- vi ---
### Bài tập: đếm chữ số

Các cột của một ma trận thiết kế có thang đo tương đương nhau. Giá trị suy biến lớn nhất là `1000`, nhỏ nhất là `0.001`. Theo quy tắc kinh nghiệm, **phương trình chuẩn** giữ được bao nhiêu trong 16 chữ số?
"""

# %%
digits_left = ...  # exercise

# %% [markdown]
r"""
## 8. Three ways to the bottom

| | Gradient descent | Normal equation | SVD |
|:--|:--|:--|:--|
| You choose | rate and epochs | nothing | a cut-off, which rarely needs tuning |
| Work | about $2Nd$ per epoch | about $Nd^2$ | several times $Nd^2$ |
| In a narrow valley | crawls | loses digits as $\kappa^2$ | loses digits as $\kappa$ |
| In a trough | reaches the floor | fails | gives the shortest answer |
| Best for | huge data; other models | a few distinct features | data that you do not yet know |

All three aim at the same smallest loss. The SVD is the safest, but slower than the normal equation. For your own work use `lh.least_squares(X, y)`, which puts the columns on one scale before it calls `svd_solve`. NumPy's `np.linalg.lstsq` is built on the SVD too.
--- vi ---
## 8. Ba con đường xuống đáy

| | Hạ gradient | Phương trình chuẩn | SVD |
|:--|:--|:--|:--|
| Bạn phải chọn | tốc độ học và số epoch | không cần chọn gì | ngưỡng cắt, hiếm khi phải chỉnh |
| Khối lượng tính | khoảng $2Nd$ mỗi epoch | khoảng $Nd^2$ | vài lần $Nd^2$ |
| Trong thung lũng hẹp | bò rất chậm | mất chữ số theo $\kappa^2$ | mất chữ số theo $\kappa$ |
| Trong cái máng | xuống được đáy | thất bại | cho nghiệm ngắn nhất |
| Phù hợp với | dữ liệu rất lớn; mô hình khác | ít đặc trưng, khác hẳn nhau | dữ liệu bạn chưa hiểu rõ |

Cả ba đều nhắm đến cùng một mức mất mát nhỏ nhất. SVD an toàn nhất nhưng chậm hơn phương trình chuẩn. Trong thực tế, bạn hãy dùng `lh.least_squares(X, y)`: hàm này đưa các cột về cùng thang đo rồi mới gọi `svd_solve`. Hàm `np.linalg.lstsq` của NumPy cũng dựa trên SVD.
"""

# %% [markdown]
r"""
## 9. Optional: two loose ends

No exercise needs this section, so you may skip to the recap.

**Does the rule of thumb hold on real data?** The made-up problems had no noise, and with large residuals even the SVD can lose more. So we turn to the US National Institute of Standards and Technology (NIST), which publishes test problems with weights certified to 15 digits. In *Longley*, employment is predicted from six economic figures that mostly rose together over 16 years.

Part of a large $\kappa$ comes only from columns having different units, which often costs these two methods little. We get a fairer figure by first scaling each column to length 1.
--- vi ---
## 9. Đọc thêm: hai câu hỏi còn bỏ ngỏ

Không bài tập nào cần đến mục này, nên bạn có thể chuyển thẳng sang phần tóm tắt.

**Quy tắc kinh nghiệm có đúng với dữ liệu thật không?** Các bài toán giả lập không có nhiễu, mà khi phần dư lớn thì ngay cả SVD cũng có thể mất nhiều chữ số hơn. Vậy ta dùng dữ liệu của Viện Tiêu chuẩn và Công nghệ Quốc gia Hoa Kỳ (NIST), nơi công bố các bài toán mẫu kèm trọng số được chứng nhận đến 15 chữ số. Bài toán *Longley* dự đoán số người có việc làm từ sáu chỉ số kinh tế, phần lớn cùng tăng với nhau suốt 16 năm.

Một phần của $\kappa$ chỉ là do các cột khác đơn vị đo, và phần này thường ít gây hại cho hai phương pháp trên. Để có con số công bằng hơn, trước hết ta đưa mỗi cột về độ dài 1.
"""

# %%
longley = lh.load_nist("Longley")
scaled = longley.X / np.linalg.norm(longley.X, axis=0)
print(f"κ «as given|ban đầu»: {np.linalg.cond(longley.X):.0e}")
print(f"κ «with scaled columns|khi các cột có cùng độ dài»: {np.linalg.cond(scaled):.0e}")

# %% tags=["nbval-ignore-output"]
rate = 1 / lh.curvatures(longley.X).max()
answers = {
    "«descent, 1000 epochs|hạ gradient, 1000 epoch»": lh.gradient_descent(longley.X, longley.y, rate, 1000).weights,
    "«normal equation|phương trình chuẩn»": lh.normal_equation(longley.X, longley.y),
    "SVD": lh.svd_solve(longley.X, longley.y),
}
for method, weights in answers.items():
    print(f"{method:>24}: {lh.correct_digits(weights, longley.certified):4.1f} «correct digits|chữ số đúng»")

# %% [markdown]
r"""
The scaled $\kappa$ lies between $10^4$ and $10^5$, so the rule predicts about 11 digits for the SVD and about 7 for the normal equation. Your computer should come close to both. Descent on the raw columns gets none: the ratio of the bowl's curvatures is $\kappa^2$ too, and for descent the units do count.

**Why did lesson 04 find the curvatures with eigenvalues?** Transposing a product reverses its order, and leaves a diagonal matrix as it is, so $X^\top = V \Sigma U^\top$. In $X^\top X$, the turn $U$ meets its own undoing:

$$X^\top X = V \Sigma\, \underbrace{U^\top U}_{I}\, \Sigma V^\top = V \Sigma^2 V^\top$$

This matrix turns $v_j$ onto an axis, stretches it by $\sigma_j^2$, and turns it back. So $v_j$ keeps its direction and only changes its length. Such a direction is called an *eigenvector*, and its stretch factor is an **eigenvalue**. The eigenvalues of $X^\top X / N$ are therefore $\sigma_j^2 / N$, the curvatures that section 3 found.
--- vi ---
Sau khi đưa các cột về cùng độ dài, $\kappa$ nằm giữa $10^4$ và $10^5$, nên quy tắc dự báo SVD giữ được khoảng 11 chữ số, còn phương trình chuẩn khoảng 7. Máy của bạn sẽ cho kết quả gần với hai số này. Hạ gradient trên các cột gốc không đúng được chữ số nào: tỉ số giữa các độ cong của cái bát cũng là $\kappa^2$, và với hạ gradient thì đơn vị đo có ảnh hưởng thật.

**Vì sao bài 04 lại tìm độ cong bằng trị riêng?** Chuyển vị một tích thì thứ tự các thừa số đảo lại, còn ma trận đường chéo thì không đổi, nên $X^\top = V \Sigma U^\top$. Trong $X^\top X$, phép quay $U$ gặp đúng phép đảo ngược của nó:

$$X^\top X = V \Sigma\, \underbrace{U^\top U}_{I}\, \Sigma V^\top = V \Sigma^2 V^\top$$

Ma trận này quay $v_j$ về một trục tọa độ, co dãn nó $\sigma_j^2$ lần, rồi quay trả lại. Vậy $v_j$ giữ nguyên hướng và chỉ đổi độ dài. Một hướng như thế gọi là *vector riêng* (eigenvector), còn hệ số co dãn của nó gọi là **trị riêng** (eigenvalue). Do đó các trị riêng của $X^\top X / N$ là $\sigma_j^2 / N$, đúng các độ cong đã tìm được ở mục 3.
"""

# %% [markdown]
r"""
## Recap

- Every matrix is a turn, a stretch and a turn: $X = U \Sigma V^\top$. The rank counts the stretches that are not zero.
- The bowl's axes are the $v_j$, and its curvatures are $\sigma_j^2 / N$.
- $w = V \Sigma^+ U^\top y$ gives the shortest best weights. Singular values that are only rounding error must count as zero.
- The condition number says how many digits are at risk, and $X^\top X$ squares it.
--- vi ---
## Tóm tắt

- Mọi ma trận đều là quay, co dãn, rồi lại quay: $X = U \Sigma V^\top$. Hạng là số hệ số co dãn khác không.
- Các trục của cái bát là các hướng $v_j$, và các độ cong là $\sigma_j^2 / N$.
- $w = V \Sigma^+ U^\top y$ cho bộ trọng số ngắn nhất trong các bộ tốt nhất. Giá trị suy biến nào chỉ là sai số làm tròn thì phải coi bằng không.
- Hệ số điều kiện cho biết có thể mất bao nhiêu chữ số, và việc tính $X^\top X$ làm hệ số này bị bình phương.
"""

# %%
lh.progress(6)

# %% [markdown]
r"""
We have three solvers, and they all want a tidy matrix of numbers. Real tables hold words, and columns of wildly different sizes. Next: [07 · Preprocessing](07_preprocessing.ipynb).
--- vi ---
Ta đã có ba cách giải, và cách nào cũng cần một ma trận số gọn gàng. Nhưng bảng dữ liệu thật lại chứa cả chữ, cùng những cột có độ lớn chênh nhau rất xa. Bài tiếp theo: [07 · Tiền xử lý dữ liệu](07_preprocessing.ipynb).
"""
