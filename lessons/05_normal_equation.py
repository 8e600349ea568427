# %% [markdown]
r"""
# 05 · The normal equation

**Can we jump to the bottom of the bowl without walking down it?**

In lesson 04, ten thousand epochs on the raw areas were not enough. Here we get the exact answer from one line of code, with no learning rate and no epochs. By the end, in about 45 minutes, you will be able to

- derive the normal equation, and solve it;
- picture what the inverse of a matrix does, and why the best fit is a shadow;
- recognise the data on which the formula breaks, and repair it.
--- vi ---
# 05 · Phương trình chuẩn

**Có cách nào nhảy thẳng xuống đáy bát mà không phải đi từng bước?**

Ở bài 04, mười nghìn epoch với diện tích gốc vẫn chưa đủ. Trong bài này, chỉ một dòng mã sẽ cho ta đáp số chính xác, không cần tốc độ học, cũng chẳng cần epoch. Sau khoảng 45 phút, bạn sẽ biết cách

- thiết lập phương trình chuẩn (normal equation) và giải nó;
- hình dung tác dụng của ma trận nghịch đảo, và giải thích vì sao dự đoán tốt nhất lại là một cái bóng;
- nhận ra loại dữ liệu làm công thức này thất bại, và sửa dữ liệu ấy.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. At the bottom, every slope is zero

To find the lowest point of a parabola at school, you set its derivative to zero and solved. Our bowl has one slope per weight, so we set them all to zero. As before, $X$ has $N$ rows and $d$ columns, the ones included. Start from the gradient of lesson 04:

$$\frac{1}{N}\, X^\top (Xw - y) = 0$$

Multiply both sides by $N$, then open the bracket, just as you would with numbers:

$$X^\top X w - X^\top y = 0$$

Move the part without $w$ to the right. This is the **normal equation**:

$$\underbrace{X^\top X}_{d \times d}\ \underbrace{w}_{d} = \underbrace{X^\top y}_{d}$$

One thing is new: $X^\top X$ is a matrix times a matrix. The rule is the one you know, used once for each column of the second matrix. Entry $(j, k)$ of a product is row $j$ of the first times column $k$ of the second, entry by entry, added up. So shape $(a, b)$ times shape $(b, c)$ gives $(a, c)$, and the order of the two matters.

Three points are few enough to follow by hand: $x = 0, 1, 2$ and $y = 1, 3, 2$. The bottom right entry of $X^\top X$, for example, is $0 \cdot 0 + 1 \cdot 1 + 2 \cdot 2 = 5$.
--- vi ---
## 1. Ở đáy bát, mọi độ dốc đều bằng không

Hồi phổ thông, muốn tìm điểm thấp nhất của parabol, bạn cho đạo hàm bằng không rồi giải. Cái bát của ta có một độ dốc ứng với mỗi trọng số, nên ta cho tất cả cùng bằng không. Vẫn như trước, $X$ có $N$ hàng và $d$ cột, kể cả cột toàn số một. Ta bắt đầu từ gradient ở bài 04:

$$\frac{1}{N}\, X^\top (Xw - y) = 0$$

Nhân hai vế với $N$ rồi phá ngoặc, y như khi làm với các con số:

$$X^\top X w - X^\top y = 0$$

Chuyển phần không chứa $w$ sang vế phải, ta được **phương trình chuẩn**:

$$\underbrace{X^\top X}_{d \times d}\ \underbrace{w}_{d} = \underbrace{X^\top y}_{d}$$

Có một điều mới: $X^\top X$ là tích của hai ma trận. Quy tắc vẫn là quy tắc bạn đã biết, áp dụng lần lượt cho từng cột của ma trận thứ hai. Để có phần tử $(j, k)$ của tích, ta lấy hàng $j$ của ma trận đầu nhân với cột $k$ của ma trận sau theo từng phần tử rồi cộng lại. Vì thế kích thước $(a, b)$ nhân với kích thước $(b, c)$ cho ra $(a, c)$, và không được đổi thứ tự hai ma trận.

Để dễ tính tay, ta chỉ lấy ba điểm: $x = 0, 1, 2$ và $y = 1, 3, 2$. Chẳng hạn, phần tử ở góc dưới bên phải của $X^\top X$ là $0 \cdot 0 + 1 \cdot 1 + 2 \cdot 2 = 5$.
"""

# %%
X_small = np.array([[1, 0], [1, 1], [1, 2]])
y_small = np.array([1, 3, 2])
print("XᵀX:", X_small.T @ X_small, sep="\n")
print("Xᵀy:", X_small.T @ y_small)

# %% [markdown]
r"""
Read row by row, the normal equation is just a pair of simultaneous equations:

$$3 w_0 + 3 w_1 = 6 \qquad\qquad 3 w_0 + 5 w_1 = 7$$

Subtract the first from the second to get $2 w_1 = 1$. So $w_1 = \tfrac12$, and then $w_0 = \tfrac32$. On the bowl, each equation is a straight line along which one of the slopes is zero. Where the lines cross, both are. The loss is convex, so that flat point is the bottom.
--- vi ---
Đọc theo từng hàng, phương trình chuẩn chỉ là một hệ hai phương trình bậc nhất:

$$3 w_0 + 3 w_1 = 6 \qquad\qquad 3 w_0 + 5 w_1 = 7$$

Lấy phương trình sau trừ phương trình đầu, ta có $2 w_1 = 1$. Vậy $w_1 = \tfrac12$, suy ra $w_0 = \tfrac32$. Trên cái bát, mỗi phương trình là một đường thẳng mà dọc theo đó một độ dốc bằng không. Tại giao điểm, cả hai độ dốc đều bằng không. Hàm mất mát là hàm lồi, nên điểm bằng phẳng ấy chính là đáy bát.
"""

# %%
lh.plot_zero_slopes()

# %% [markdown]
r"""
### Exercise: how big is the equation?

A table describes `500` houses by 3 features: area, age and number of rooms. The model has an intercept too. What is the shape of $X^\top X$? Write it as NumPy would, such as `(7, 2)`.
--- vi ---
### Bài tập: hệ phương trình lớn cỡ nào?

Một bảng mô tả `500` căn nhà bằng 3 đặc trưng: diện tích, tuổi nhà và số phòng. Mô hình có cả hệ số chặn. Kích thước của $X^\top X$ là bao nhiêu? Hãy viết theo kiểu của NumPy, chẳng hạn `(7, 2)`.
"""

# %%
normal_matrix_shape = ...  # exercise

# %% [markdown]
r"""
## 2. Undoing a matrix

To solve $5w = 10$ you undo "times 5". To solve the normal equation we must undo "times a matrix". What does that mean?

Think of a vector with two entries as a point on a page. A $2 \times 2$ matrix sends each vector to another, so it **moves every point of the page**. For example, $A$ below sends $(1, 3)$ to $(2 \cdot 1 + 1 \cdot 3,\ 1 \cdot 1 + 1 \cdot 3) = (5, 4)$. Here is what two matrices do to a whole drawing:

$$A = \begin{pmatrix} 2 & 1 \\ 1 & 1 \end{pmatrix} \qquad\qquad B = \begin{pmatrix} 1 & 1 \\ 1 & 1 \end{pmatrix}$$
--- vi ---
## 2. Đảo ngược phép nhân ma trận

Để giải $5w = 10$, bạn đảo ngược phép "nhân với 5". Để giải phương trình chuẩn, ta phải đảo ngược phép "nhân với một ma trận". Điều đó nghĩa là gì?

Hãy coi mỗi vector hai phần tử là một điểm trên trang giấy. Ma trận $2 \times 2$ biến vector này thành vector khác, tức là nó **di chuyển mọi điểm trên trang giấy**. Chẳng hạn, ma trận $A$ dưới đây đưa $(1, 3)$ đến $(2 \cdot 1 + 1 \cdot 3,\ 1 \cdot 1 + 1 \cdot 3) = (5, 4)$. Ta xem hai ma trận làm gì với cả một hình vẽ:

$$A = \begin{pmatrix} 2 & 1 \\ 1 & 1 \end{pmatrix} \qquad\qquad B = \begin{pmatrix} 1 & 1 \\ 1 & 1 \end{pmatrix}$$
"""

# %%
lh.plot_inverse()

# %% [markdown]
r"""
$A$ slants and stretches the house, but loses nothing, so another matrix can move every point back. That one is the **inverse**, $A^{-1}$. Doing both moves nothing: $A^{-1} A = I$, where the **identity matrix** $I$ has ones on its diagonal and zeros elsewhere, and plays the part of the number 1.

$B$ flattens the house onto a line. The ring and the cross land on the same spot, and no matrix could know where to send that spot back to. $B$ has no inverse, and is called **singular**. Keep it in mind for section 5.

An inverse is not found by turning each entry upside down:
--- vi ---
$A$ làm ngôi nhà nghiêng đi và dãn ra nhưng không làm mất gì, nên có một ma trận khác đưa được mọi điểm về chỗ cũ. Đó là **ma trận nghịch đảo** (inverse) $A^{-1}$. Làm cả hai phép thì không điểm nào xê dịch: $A^{-1} A = I$, trong đó **ma trận đơn vị** (identity matrix) $I$ có các số một trên đường chéo, còn lại toàn số không, và đóng vai trò của số 1.

$B$ ép ngôi nhà bẹp thành một đoạn thẳng. Vòng tròn nhỏ và dấu chéo rơi vào cùng một chỗ, nên không ma trận nào biết được phải trả chỗ ấy về đâu. $B$ không có nghịch đảo, và ta gọi nó là ma trận **suy biến** (singular). Đến mục 5 ta sẽ cần lại hình này.

Lấy nghịch đảo của từng phần tử thì không ra ma trận nghịch đảo:
"""

# %%
A = np.array([[2.0, 1.0], [1.0, 1.0]])
print("«the inverse|ma trận nghịch đảo»:", np.linalg.inv(A), sep="\n")
print("«the inverse times A|ma trận nghịch đảo nhân với A»:", np.linalg.inv(A) @ A, sep="\n")
print("«1 / A times A|1 / A nhân với A»:", (1 / A) @ A, sep="\n")

# %% [markdown]
r"""
Now multiply both sides of the normal equation, from the left, by the inverse of $X^\top X$. On the left side it undoes $X^\top X$ and leaves $w$ alone:

$$w = (X^\top X)^{-1} X^\top y$$

Why not just invert $X$? Only a square matrix can have an inverse, and $X$ is tall: it has more houses than weights. $X^\top X$ is always square.

### Exercise: the normal equation

Return the best weights for any number of rows and columns. `X` already has its ones, and you may assume that $X^\top X$ has an inverse. Use `np.linalg.inv`, or `np.linalg.solve(A, b)`, which returns the $w$ for which $Aw = b$.
--- vi ---
Bây giờ ta nhân nghịch đảo của $X^\top X$ vào bên trái cả hai vế của phương trình chuẩn. Ở vế trái, nó triệt tiêu $X^\top X$ và chỉ để lại $w$:

$$w = (X^\top X)^{-1} X^\top y$$

Sao không lấy luôn nghịch đảo của $X$? Chỉ ma trận vuông mới có thể có nghịch đảo, mà $X$ lại cao và hẹp: số căn nhà nhiều hơn số trọng số. Còn $X^\top X$ thì luôn vuông.

### Bài tập: giải phương trình chuẩn

Hãy trả về các trọng số tốt nhất, với số hàng và số cột bất kỳ. `X` đã có sẵn cột toàn số một, và bạn có thể giả sử $X^\top X$ có nghịch đảo. Bạn có thể dùng `np.linalg.inv`, hoặc `np.linalg.solve(A, b)` để tìm $w$ thỏa mãn $Aw = b$.
"""

# %%
normal_equation = ...  # exercise

# %% [markdown]
r"""
Back to the eight houses, with the raw areas that gave descent so much trouble.
--- vi ---
Ta trở lại với tám căn nhà, dùng chính diện tích gốc từng làm thuật toán hạ gradient khốn đốn.
"""

# %%
houses = lh.load_houses()
areas, y = houses["area"].to_numpy(float), houses["price"].to_numpy(float)
X = np.column_stack([np.ones(len(areas)), areas])

w = lh.normal_equation(X, y)
print(f"«intercept|hệ số chặn» {w[0]:.4f}, «slope|hệ số góc» {w[1]:.4f}, «loss|mất mát» {lh.l2_loss(y, X @ w):.2f}")
print(f"«a house of|căn nhà» 30 m²: {w[0] + 30 * w[1]:.2f} «million VND|triệu đồng»")

# %% [markdown]
r"""
There is the smallest loss, 494.35, and the answer to lesson 01's question: 312.53 million for a house of 30 m².

## 3. The best fit is a shadow

In geometry, *normal* means "at a right angle". To see the angle, look at the three points of section 1 in a new way. Their targets $(1, 3, 2)$ are three numbers, so draw them as **one arrow** in three-dimensional space, with one axis for each point. The columns of $X$, $(1, 1, 1)$ and $(0, 1, 2)$, are such arrows too.

A prediction is a mix, or *linear combination*, of the columns: $Xw$ is $w_0$ times the column of ones plus $w_1$ times the column $x$. All the mixes of two arrows fill a flat plane, and $y$ sticks out of it, because no line passes through all three points.
--- vi ---
Ta được ngay mức mất mát nhỏ nhất là 494.35, và trả lời được câu hỏi của bài 01: căn nhà 30 m² có giá 312.53 triệu.

## 3. Dự đoán tốt nhất là một cái bóng

Chữ "chuẩn" trong tên phương trình dịch từ *normal*, mà trong hình học từ này có nghĩa là "vuông góc". Muốn thấy góc vuông ấy, ta nhìn ba điểm ở mục 1 theo một cách khác. Các mục tiêu $(1, 3, 2)$ là ba con số, nên ta vẽ chúng thành **một mũi tên** trong không gian ba chiều, mỗi trục ứng với một điểm dữ liệu. Hai cột của $X$, $(1, 1, 1)$ và $(0, 1, 2)$, cũng là những mũi tên như vậy.

Mỗi dự đoán là một cách pha trộn các cột, hay một *tổ hợp tuyến tính* (linear combination): $Xw$ bằng $w_0$ lần cột toàn số một cộng với $w_1$ lần cột $x$. Pha trộn hai mũi tên theo mọi cách, ta được cả một mặt phẳng, còn $y$ thì nhô ra khỏi mặt phẳng đó, vì không đường thẳng nào đi qua cả ba điểm.
"""

# %%
lh.plot_shadow()

# %% [markdown]
r"""
The residual vector $r = \hat y - y$ is the arrow from $y$ to the prediction. By Pythagoras its squared length, written $\|r\|^2$, is the sum of its squared entries, so the loss is $\|r\|^2 / (2N)$. **The smallest loss belongs to the point of the plane nearest to $y$.** That point lies straight below $y$, like a shadow at noon. It is called the **projection** of $y$.

Two arrows are at a right angle, or **orthogonal**, when their *dot product* is zero: multiply them entry by entry and add up. Try it on $(2, 1)$ and $(-1, 2)$. The residual must be orthogonal to every column of $X$, and $X^\top r$ lists exactly those dot products:

$$X^\top (Xw - y) = 0$$

It is the normal equation again, this time with no calculus. For the three points:
--- vi ---
Vector phần dư $r = \hat y - y$ là mũi tên đi từ $y$ đến dự đoán. Theo định lý Pythagoras, bình phương độ dài của nó, viết là $\|r\|^2$, bằng tổng bình phương các phần tử, nên mất mát bằng $\|r\|^2 / (2N)$. **Mất mát nhỏ nhất ứng với điểm gần $y$ nhất trên mặt phẳng.** Điểm ấy nằm ngay bên dưới $y$, như cái bóng lúc giữa trưa. Ta gọi nó là **hình chiếu** (projection) của $y$.

Hai mũi tên vuông góc, hay **trực giao** (orthogonal), khi *tích vô hướng* (dot product) của chúng bằng không: nhân theo từng phần tử rồi cộng lại. Bạn thử với $(2, 1)$ và $(-1, 2)$ xem. Phần dư phải trực giao với mọi cột của $X$, mà $X^\top r$ lại chính là danh sách các tích vô hướng đó:

$$X^\top (Xw - y) = 0$$

Ta gặp lại phương trình chuẩn, lần này không cần đến đạo hàm. Với ba điểm của ta:
"""

# %%
w_small = np.array([1.5, 0.5])  # «the weights that we found by hand|các trọng số ta đã tính tay»
r = X_small @ w_small - y_small
print("«residuals|phần dư»:", r)
print("«dot product with each column|tích vô hướng với từng cột»:", X_small.T @ r)

# %% [markdown]
r"""
The first zero says something handy: in a best fit with an intercept, the residuals always add up to zero. With eight houses the arrows live in eight dimensions. Nobody can draw that, but the algebra is the same.

### Exercise: the shadow and what is left

Return two vectors, in this order: the shadow $\hat y$ of `y` on the columns of `X`, and the residuals $\hat y - y$. You may call your own `normal_equation`.
--- vi ---
Tích vô hướng đầu tiên bằng không, và đó là một điều đáng nhớ: với mô hình tốt nhất có hệ số chặn, tổng các phần dư luôn bằng không. Khi có tám căn nhà, các mũi tên nằm trong không gian tám chiều. Không ai vẽ nổi, nhưng phép tính thì vẫn vậy.

### Bài tập: cái bóng và phần còn lại

Hãy trả về hai vector theo đúng thứ tự: cái bóng $\hat y$ của `y` trên các cột của `X`, rồi phần dư $\hat y - y$. Bạn có thể gọi hàm `normal_equation` của mình.
"""

# %%
project_onto_columns = ...  # exercise

# %% [markdown]
r"""
## 4. What it costs

On paper we write the inverse. In code, prefer `solve`. It eliminates one unknown after another, as we did by hand, in about $d^3/3$ multiplications. `inv` takes about three times the work or more, and adds rounding error, for a matrix that we would use only once.

Before either can start, $X^\top X$ must be built: $d^2$ entries, each a sum over $N$ rows, so about $N d^2$ multiplications. An epoch of descent needs only about $2Nd$. Let us count the exact answer's cost in epochs.
--- vi ---
## 4. Chi phí tính toán

Trên giấy ta viết ma trận nghịch đảo, nhưng trong mã thì nên dùng `solve`. Hàm này khử lần lượt từng ẩn như ta đã làm bằng tay, tốn khoảng $d^3/3$ phép nhân. Còn `inv` tốn công gấp khoảng ba lần hoặc hơn, sai số làm tròn cũng nhiều thêm, chỉ để có một ma trận mà ta dùng đúng một lần.

Dù chọn cách nào, trước hết ta phải tính $X^\top X$: có $d^2$ phần tử, mỗi phần tử là một tổng trên $N$ hàng, tức khoảng $N d^2$ phép nhân. Một epoch hạ gradient chỉ cần khoảng $2Nd$. Ta thử quy chi phí của lời giải chính xác ra số epoch.
"""

# %%
N = 1_000_000
for d in (10, 1000, 100_000):
    exact, epoch = N * d**2 + d**3 / 3, 2 * N * d
    print(f"d = {d:>6}: «the work of|tốn bằng» {exact / epoch:>5.0f} «epochs|epoch», «and XᵀX fills|XᵀX chiếm» {8 * d**2 / 1e6:g} MB")

# %% [markdown]
r"""
With tens or hundreds of features, the exact answer is a bargain. With a hundred thousand, $X^\top X$ would not fit in a laptop's memory, and descent wins. Descent also works for models that have no formula, which is most of them.

### Exercise: ten times the features

A table has a million rows. You go from 10 columns to 100. Roughly how many times more work is the normal equation?
--- vi ---
Với vài chục hay vài trăm đặc trưng, lời giải chính xác rất rẻ. Với một trăm nghìn đặc trưng, $X^\top X$ không còn vừa bộ nhớ của máy tính xách tay, và hạ gradient thắng thế. Hạ gradient còn dùng được cho những mô hình không có công thức nghiệm, mà phần lớn các mô hình đều như vậy.

### Bài tập: số đặc trưng tăng mười lần

Một bảng có một triệu hàng. Bạn tăng số cột từ 10 lên 100. Khối lượng tính toán của phương trình chuẩn tăng khoảng bao nhiêu lần?
"""

# %%
cost_of_more_features = ...  # exercise

# %% [markdown]
r"""
## 5. When the bowl becomes a trough

The formula needs an inverse. When is there none? The explorer below uses made-up data with two features and the rule $y = x_1 + x_2 + \text{noise}$, so the true weights are both 1. The features are centred on zero, and we leave out the intercept so that the bowl can be drawn.

The first slider sets the angle between the two columns, seen as arrows. At 90 degrees they are unrelated, and at 0 they are identical. The second slider draws fresh noise. Each fit comes from **your** `normal_equation`, if you have written it.

**Predict first.** As the features grow alike, what gets worse: the weights, the predictions, or both?

1. At `90` degrees, press play. How far does the noise move the weights?
2. Lower the angle to `3` and play again. Watch $w_1$, $w_2$, their sum and the predictions.
3. Go to `0`. Where is the bottom now?
--- vi ---
## 5. Khi cái bát biến thành cái máng

Công thức của ta cần ma trận nghịch đảo. Khi nào thì nó không tồn tại? Bảng tương tác dưới đây dùng dữ liệu giả lập có hai đặc trưng, theo quy luật $y = x_1 + x_2 + \text{nhiễu}$, nên hai trọng số thật đều bằng 1. Các đặc trưng có trung bình bằng không, và ta bỏ hệ số chặn để vẽ được cái bát.

Thanh trượt thứ nhất chỉnh góc giữa hai cột, khi coi chúng là hai mũi tên. Ở 90 độ chúng không liên quan gì đến nhau, còn ở 0 độ chúng giống hệt nhau. Thanh trượt thứ hai lấy một mẫu nhiễu mới. Mô hình được khớp bằng hàm `normal_equation` **của bạn**, nếu bạn đã viết xong.

**Hãy đoán trước.** Khi hai đặc trưng càng lúc càng giống nhau, cái gì sẽ tệ đi: trọng số, dự đoán, hay cả hai?

1. Ở `90` độ, hãy bấm nút chạy. Nhiễu làm các trọng số xê dịch bao xa?
2. Giảm góc xuống `3` rồi chạy lại. Hãy theo dõi $w_1$, $w_2$, tổng của chúng và các dự đoán.
3. Đưa góc về `0`. Bây giờ đáy bát nằm ở đâu?
"""

# %%
lh.explore_trough(normal_equation=normal_equation)

# %% [markdown]
r"""
Only the weights suffer. When the features are alike, raising $w_1$ and lowering $w_2$ by the same amount hardly changes a prediction. The bowl is almost flat in that direction, so a little noise slides its bottom a long way, even to a negative weight. The sum stays near 2, and the fit stays good. This is **multicollinearity**: you may trust such a model's predictions for similar data, but not its separate weights.

At 0 degrees the flattest curvature is zero. The bowl is a **trough**, with a whole line of best weights along its floor. Here $X^\top X$ is a multiple of the flattening matrix $B$: it sends all those weights to the same place, and has no inverse.

### Exercise: two copies of the area

The best line through the houses has slope 7.8539. Suppose that the area column appears twice, with weights $w_1$ and $w_2$. One of the best fits has $w_1 = 10$. What is its $w_2$, to two decimal places?
--- vi ---
Chỉ có các trọng số bị ảnh hưởng. Khi hai đặc trưng gần giống nhau, tăng $w_1$ và giảm $w_2$ cùng một lượng hầu như không làm dự đoán thay đổi. Theo hướng đó cái bát gần như phẳng, nên chỉ chút nhiễu cũng đẩy đáy bát trượt đi rất xa, thậm chí làm một trọng số trở thành số âm. Tổng của chúng vẫn gần 2, và mô hình vẫn khớp tốt. Hiện tượng này gọi là **đa cộng tuyến** (multicollinearity): bạn có thể tin dự đoán của mô hình trên dữ liệu tương tự, nhưng đừng tin từng trọng số riêng lẻ.

Ở 0 độ, độ cong nhỏ nhất bằng không. Cái bát đã thành **cái máng**, và mọi điểm trên đường thẳng dọc đáy máng đều là một bộ trọng số tốt nhất. Lúc này $X^\top X$ là một bội của ma trận ép bẹp $B$: nó đưa mọi bộ trọng số ấy về cùng một chỗ, nên không có nghịch đảo.

### Bài tập: hai bản sao của diện tích

Đường thẳng tốt nhất cho các căn nhà có hệ số góc 7.8539. Giả sử cột diện tích xuất hiện hai lần, với trọng số $w_1$ và $w_2$. Một trong các nghiệm tốt nhất có $w_1 = 10$. Khi đó $w_2$ bằng bao nhiêu, tính đến hai chữ số thập phân?
"""

# %%
weight_of_the_copy = ...  # exercise

# %% [markdown]
r"""
## 6. Spare columns

A column need not be an exact copy to make a trough. It is **spare** whenever it is a mix of the other columns, because its arrow then lies in the plane that they already fill. The number of columns left once the spare ones have been dropped, one at a time, is the **rank**. $X^\top X$ has an inverse exactly when the rank is $d$.

Spare columns creep in easily. Suppose that the estate agent also lists each area in square feet.
--- vi ---
## 6. Cột thừa

Không chỉ bản sao y hệt mới gây ra cái máng. Cột nào pha trộn được từ các cột khác đều là **cột thừa** (spare column), vì khi đó mũi tên của nó nằm ngay trong mặt phẳng mà các cột kia đã lấp đầy. Bỏ lần lượt từng cột thừa, số cột còn lại gọi là **hạng** (rank). $X^\top X$ có nghịch đảo khi và chỉ khi hạng bằng $d$.

Cột thừa rất dễ lọt vào dữ liệu. Giả sử người môi giới ghi thêm diện tích tính bằng foot vuông.
"""

# %%
X_twice = np.column_stack([X, 10.7639 * areas])
print("«columns|số cột»:", X_twice.shape[1], " «rank|hạng»:", np.linalg.matrix_rank(X_twice))

# %% [markdown]
r"""
You might hope that NumPy would refuse to invert this $X^\top X$. Sometimes it does. Often, though, rounding leaves the matrix a hair's breadth from singular, and NumPy inverts the rounding error without a word. The next cell tries five different units for the spare column. What it prints depends on your computer. Compare each loss that it reports with the smallest, 494.35.
--- vi ---
Có thể bạn mong NumPy sẽ từ chối lấy nghịch đảo của $X^\top X$ này. Đôi khi đúng là vậy. Nhưng nhiều khi phép làm tròn khiến ma trận chỉ còn gần suy biến chứ không suy biến hẳn, và NumPy lặng lẽ lấy nghịch đảo của chính sai số làm tròn. Ô tiếp theo thử năm đơn vị đo khác nhau cho cột thừa. Kết quả in ra còn tùy máy của bạn. Hãy so từng giá trị mất mát nhận được với mức nhỏ nhất là 494.35.
"""

# %% tags=["nbval-ignore-output"]
units = {"ft²": 10.7639, "yd²": 1.19599, "in²": 1550.0031, "«acres|mẫu Anh»": 0.000247105, "«hectares|héc-ta»": 0.0001}
for unit, per_m2 in units.items():
    X_both = np.column_stack([X, per_m2 * areas])
    try:
        w_both = np.linalg.inv(X_both.T @ X_both) @ X_both.T @ y
        print(f"m² + {unit}: «no error, loss|không báo lỗi, mất mát» {lh.l2_loss(y, X_both @ w_both):.2f}")
    except np.linalg.LinAlgError:
        print(f"m² + {unit}: «NumPy refuses|NumPy từ chối»")

# %% [markdown]
r"""
An answer that raises no error can still be wrong. That is why `lh.normal_equation` looks for a trough first, and refuses to answer if it finds one.

### Exercise: repair a design matrix

Here each row of `X` is a house, and each column is the area of one of its floors. There are two floors or more. The function builds a design matrix from them, but the normal equation fails on it.

Repair it. The ones must stay as the first column and the total as the second. No column may be spare, and it must still be possible to work out the area of every floor from the result.
--- vi ---
Không báo lỗi chưa chắc đã là đúng. Vì thế `lh.normal_equation` kiểm tra trước xem có cái máng nào không, và nếu có thì từ chối trả lời.

### Bài tập: sửa một ma trận thiết kế

Ở đây mỗi hàng của `X` là một căn nhà, mỗi cột là diện tích một tầng. Các căn nhà đều có từ hai tầng trở lên. Hàm dưới đây tạo ma trận thiết kế từ các cột ấy, nhưng phương trình chuẩn lại thất bại với nó.

Hãy sửa hàm này. Cột đầu vẫn phải là cột toàn số một, cột thứ hai vẫn là tổng diện tích. Không được có cột thừa, và từ kết quả vẫn phải tính lại được diện tích của mọi tầng.
"""

# %%
design_with_total = ...  # exercise

# %% [markdown]
r"""
## Recap

- Setting the gradient to zero gives the normal equation, $X^\top X w = X^\top y$. Solve it with `np.linalg.solve`.
- The best predictions are the shadow of $y$ on the columns of $X$, and the residuals are orthogonal to every column.
- The work grows as $N d^2$: cheap for a few features, hopeless for very many.
- Similar columns make the weights unsteady. A spare column makes the bowl a trough and $X^\top X$ singular, and NumPy may not tell you.
--- vi ---
## Tóm tắt

- Cho gradient bằng không, ta được phương trình chuẩn $X^\top X w = X^\top y$. Hãy giải nó bằng `np.linalg.solve`.
- Dự đoán tốt nhất là cái bóng của $y$ trên các cột của $X$, và phần dư trực giao với mọi cột.
- Khối lượng tính toán tăng theo $N d^2$: rẻ khi ít đặc trưng, nhưng quá tốn kém khi có rất nhiều đặc trưng.
- Các cột gần giống nhau làm trọng số kém ổn định. Cột thừa biến cái bát thành cái máng và làm $X^\top X$ suy biến, mà NumPy có thể không hề báo.
"""

# %%
lh.progress(5)

# %% [markdown]
r"""
A trough still has a floor. Is there a method that finds the flat direction by itself, and gives a sensible answer anyway? Next: [06 · The singular value decomposition](06_svd.ipynb).
--- vi ---
Cái máng thì vẫn có đáy. Liệu có phương pháp nào tự tìm ra hướng phẳng mà vẫn cho ta một đáp số hợp lý? Bài tiếp theo: [06 · Phân tích giá trị suy biến](06_svd.ipynb).
"""
