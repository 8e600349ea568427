# %% [markdown]
r"""
# 01 · The hypothesis

**A friend is selling a house of 30 m². What price should she ask?**

No house of that size has been sold nearby, so there is nothing to look up. We need a rule that reaches from the sales that we know to the one that we do not. By the end, in about 40 minutes, you will be able to

- describe a straight line by two numbers, and fit one to data by hand;
- multiply a matrix by a vector, and say what shape comes out;
- write `predict`, one line of code that prices any number of houses at once.
--- vi ---
# 01 · Hàm giả thuyết

**Một người bạn muốn bán căn nhà 30 m². Chị ấy nên rao giá bao nhiêu?**

Quanh đó chưa có căn nào cùng diện tích được bán, nên ta không có giá để tra. Ta cần một quy tắc để từ những căn đã bán suy ra giá của căn chưa bán. Sau khoảng 40 phút, bạn sẽ biết cách

- mô tả một đường thẳng bằng hai con số, và tự tay chỉnh nó cho khớp với dữ liệu;
- nhân ma trận với vector, và nói được kết quả có kích thước gì;
- viết hàm `predict`, chỉ với một dòng mã mà bao nhiêu căn nhà cũng định giá được.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Look before you calculate

We know the area and the price of eight houses. Prices are in million Vietnamese dong (VND). We take each column out of the table as a NumPy array, and draw one dot per house.
--- vi ---
## 1. Nhìn trước, tính sau

Ta biết diện tích và giá của tám căn nhà. Giá được tính bằng triệu đồng. Ta lấy từng cột của bảng ra thành một mảng NumPy, rồi vẽ mỗi căn nhà thành một chấm.
"""

# %%
houses = lh.load_houses()
areas = houses["area"].to_numpy(float)
y = houses["price"].to_numpy(float)
print("«areas|diện tích»:", areas)
print("«prices|giá nhà»:", y)

lh.plot_houses()

# %% [markdown]
r"""
Where on the dashed line would you put your friend's house? **Write down a guess.** We will come back to it.

Whatever you wrote, you probably saw the dots climbing from left to right, and placed the new house among them. You also forgave the exceptions: the largest house is not the dearest. Finding a trend and forgiving the scatter is just what we want a computer to do.

A few words will help. Each house is an **example**, and there are $N = 8$ of them. What we know about a house, its area $x$, is a **feature**. What we want to predict, its price $y$, is the **target**. Predicting a number from features is called **regression**.

## 2. A line is a hypothesis

The simplest rule that climbs steadily is a straight line:

$$\hat y = w_0 + w_1 x$$

Read $\hat y$ as "y hat". The hat marks a **prediction**, to keep it apart from the real price $y$. The numbers $w_0$ and $w_1$ are the **weights**, and each has a job.

- The **intercept** $w_0$ is a fixed amount, paid once. Changing it lifts or lowers the whole line.
- The **slope** $w_1$ is the price of each extra square metre. Changing it tilts the line.

A taxi fare works in the same way: so much for getting in, and so much per kilometre.
--- vi ---
Bạn sẽ đặt căn nhà của chị ấy ở đâu trên đường nét đứt? **Hãy ghi lại con số bạn đoán.** Lát nữa ta sẽ quay lại.

Dù đoán bao nhiêu, chắc hẳn bạn đã thấy các chấm cao dần từ trái sang phải, rồi đặt căn nhà mới vào giữa chúng. Bạn cũng bỏ qua vài chỗ bất thường: căn rộng nhất đâu phải căn đắt nhất. Tìm ra xu hướng chung mà không câu nệ từng chỗ lệch chính là điều ta muốn máy tính làm được.

Ta cần vài thuật ngữ. Mỗi căn nhà là một **điểm dữ liệu** (data point, hay example), và ở đây có $N = 8$ điểm. Điều ta biết về căn nhà, tức diện tích $x$, gọi là **đặc trưng** (feature). Điều ta muốn dự đoán, tức giá $y$, gọi là **mục tiêu** (target). Bài toán dự đoán một con số từ các đặc trưng gọi là **hồi quy** (regression).

## 2. Đường thẳng là một giả thuyết

Quy tắc đơn giản nhất để mô tả sự tăng đều là một đường thẳng:

$$\hat y = w_0 + w_1 x$$

Ký hiệu $\hat y$ đọc là "y mũ". Dấu mũ cho biết đây là **giá trị dự đoán** (prediction), để phân biệt với giá thật $y$. Hai số $w_0$ và $w_1$ là các **trọng số** (weight), mỗi số có một vai trò riêng.

- **Hệ số chặn** (intercept) $w_0$ là khoản cố định, chỉ trả một lần. Thay đổi nó thì cả đường thẳng được nâng lên hoặc hạ xuống.
- **Hệ số góc** (slope) $w_1$ là giá của mỗi mét vuông tăng thêm. Thay đổi nó thì đường thẳng nghiêng đi.

Cước taxi cũng tính như vậy: giá mở cửa, cộng thêm tiền cho mỗi cây số.
"""

# %%
lh.plot_line_parts(w0=100, w1=5)

# %% [markdown]
r"""
This formula is our **hypothesis**, or **model**: a proposal for how price depends on area. We choose its form, and the data will choose its weights. The pair in the picture is a poor one, since the line passes under every house.

### Exercise: one prediction by hand

Another line has $w_0 = 50$ and $w_1 = 8$. What does it predict for a house of 35 m², in millions?
--- vi ---
Công thức này là **hàm giả thuyết** (hypothesis), còn gọi là **mô hình** (model): nó là phỏng đoán của ta về quan hệ giữa giá và diện tích. Ta chọn dạng của hàm, còn dữ liệu sẽ quyết định các trọng số. Cặp trọng số trong hình chưa tốt, vì đường thẳng nằm dưới tất cả các căn nhà.

### Bài tập: tính tay một dự đoán

Một đường thẳng khác có $w_0 = 50$ và $w_1 = 8$. Nó dự đoán căn nhà 35 m² có giá bao nhiêu triệu?
"""

# %%
price_by_hand = ...  # exercise

# %% [markdown]
r"""
## 3. Fit the line by hand

Now you hold both weights. On the left is your line. On the right, each prediction is split into its two parts, and you want the bars to reach the dots.

**Predict first.** If you raise the slope by 1, which prediction rises more: the smallest house's or the largest's? And if you raise the intercept?

Then try these.

1. Move each slider alone, and watch which part of the bars changes.
2. Get the average miss below 27 million. What does your line ask for 30 m²?
3. Set the intercept to `200`, and fit as well as you can with the slope alone. Then tick *Show the best line*.
--- vi ---
## 3. Tự tay khớp đường thẳng

Giờ thì cả hai trọng số nằm trong tay bạn. Bên trái là đường thẳng của bạn. Bên phải, mỗi dự đoán được tách thành hai phần, và bạn cần làm cho các cột chạm tới các chấm.

**Hãy đoán trước.** Nếu tăng hệ số góc thêm 1, giá dự đoán của căn nào tăng nhiều hơn: căn nhỏ nhất hay căn rộng nhất? Còn nếu tăng hệ số chặn thì sao?

Sau đó hãy thử các việc sau.

1. Kéo riêng từng thanh trượt, và xem phần nào của các cột thay đổi.
2. Đưa mức lệch trung bình xuống dưới 27 triệu. Đường thẳng của bạn định giá căn 30 m² bao nhiêu?
3. Đặt hệ số chặn bằng `200`, rồi chỉ dùng hệ số góc để khớp tốt nhất có thể. Sau đó đánh dấu ô *Hiện đường tốt nhất*.
"""

# %%
lh.explore_line()

# %% [markdown]
r"""
The intercept moves every prediction by the same amount. The slope swings the line about its left end, so the largest house moves most. That is why the sliders seem to fight: a steeper line is also a higher one, and you must lower the intercept to make up for it. With the intercept at `200`, a slope near 4 puts the line among the houses, but it is too flat to follow them.

Fitting two weights by hand is fiddly, and fitting twenty would be hopeless. Before a computer can take over, we need to write the model in a way that works for any number of weights.

## 4. Multiply in pairs, then add

Forget houses for a moment, and go shopping. You buy 2 kg of rice, 6 eggs and 1 bottle of fish sauce, at 20, 3 and 35 thousand dong each. To find the bill, you multiply each amount by its own price, and add:

$$2 \times 20 + 6 \times 3 + 1 \times 35 = 93$$

This is a **weighted sum**, also called the **dot product** of two vectors. Two lists of the same length go in, and one number comes out. NumPy's `*` does only the first half of the job.
--- vi ---
Hệ số chặn làm mọi dự đoán thay đổi một lượng như nhau. Hệ số góc thì xoay đường thẳng quanh đầu bên trái, nên căn rộng nhất thay đổi nhiều nhất. Vì thế hai thanh trượt cứ như giằng co với nhau: đường dốc hơn thì cũng cao hơn, và bạn phải hạ hệ số chặn để bù lại. Khi hệ số chặn là `200`, hệ số góc khoảng 4 đưa được đường thẳng vào giữa các căn nhà, nhưng đường ấy quá thoải nên không bám sát được các chấm.

Chỉnh tay hai trọng số đã mất công, chỉnh hai mươi trọng số thì đành chịu. Muốn giao việc này cho máy tính, trước hết ta phải viết mô hình sao cho có bao nhiêu trọng số cũng dùng được.

## 4. Nhân từng cặp rồi cộng lại

Tạm quên chuyện nhà cửa, ta đi chợ đã. Bạn mua 2 kg gạo, 6 quả trứng và 1 chai nước mắm, với đơn giá lần lượt là 20, 3 và 35 nghìn đồng. Để tính tiền, bạn nhân số lượng từng món với đơn giá của nó rồi cộng lại:

$$2 \times 20 + 6 \times 3 + 1 \times 35 = 93$$

Đây là một **tổng có trọng số** (weighted sum), còn gọi là **tích vô hướng** (dot product) của hai vector. Đầu vào là hai dãy số dài bằng nhau, đầu ra là một con số. Phép `*` của NumPy mới chỉ làm nửa đầu công việc.
"""

# %%
basket = np.array([2, 6, 1])
unit_prices = np.array([20, 3, 35])
print(basket * unit_prices)

# %% [markdown]
r"""
Our line is almost such a bill. The slope multiplies the area, but the intercept has no partner. So we give it one, the number 1, which changes nothing:

$$\hat y = 1 \cdot w_0 + x \cdot w_1$$

Now a house is the list $(1, x)$, the model is the list $w = (w_0, w_1)$, and the prediction is their weighted sum. With $w = (100, 7)$, the house $(1, 31)$ costs $1 \times 100 + 31 \times 7 = 317$ million.

If we also knew the number of bedrooms, each list would simply grow by one entry. We write $d$ for the number of weights, the intercept included.

### Exercise: a weighted sum

Write the prediction for one house, for vectors of any length. `row` and `w` are NumPy arrays. Use a loop, or `*` and `np.sum`.
--- vi ---
Đường thẳng của ta gần giống một hóa đơn như thế. Hệ số góc được nhân với diện tích, nhưng hệ số chặn thì chưa có gì để ghép cặp. Vậy ta ghép nó với số 1, vì nhân với số này thì giá trị không đổi:

$$\hat y = 1 \cdot w_0 + x \cdot w_1$$

Bây giờ căn nhà là dãy $(1, x)$, mô hình là dãy $w = (w_0, w_1)$, và dự đoán chính là tổng có trọng số của hai dãy ấy. Với $w = (100, 7)$, căn nhà $(1, 31)$ có giá $1 \times 100 + 31 \times 7 = 317$ triệu.

Nếu biết thêm số phòng ngủ, ta chỉ việc thêm một phần tử vào mỗi dãy. Ta ký hiệu $d$ là số lượng trọng số, kể cả hệ số chặn.

### Bài tập: tổng có trọng số

Hãy viết hàm dự đoán cho một căn nhà, dùng được với các vector dài tùy ý. `row` và `w` là các mảng NumPy. Bạn có thể dùng vòng lặp, hoặc dùng `*` và `np.sum`.
"""

# %%
weighted_sum = ...  # exercise

# %% [markdown]
r"""
This calculation is so common that Python has a sign for it. **`@` means: multiply in pairs, then add.**
--- vi ---
Phép tính này hay gặp đến mức Python dành hẳn cho nó một ký hiệu. **`@` nghĩa là: nhân từng cặp rồi cộng lại.**
"""

# %%
print("«the bill|tiền chợ»:", basket @ unit_prices)
print("«the first house|căn nhà đầu tiên»:", np.array([1, 31]) @ np.array([100, 7]))

# %% [markdown]
r"""
## 5. All the houses in one matrix

Write each house's list as a row, one under another. The grid that you get is the **design matrix** $X$:

$$X = \begin{bmatrix} 1 & 31 \\ 1 & 42 \\ \vdots & \vdots \\ 1 & 46 \end{bmatrix}$$

It has one **row** for each house and one **column** for each weight, so its shape is $(N, d)$. The first column is all ones, and belongs to the intercept.

Two NumPy tools will build it. `np.ones(n)` makes a vector of `n` ones. `np.column_stack` takes a list of vectors or matrices, and sets them side by side as columns.
--- vi ---
## 5. Gom tất cả các căn nhà vào một ma trận

Hãy viết dãy số của mỗi căn nhà thành một hàng, hàng nọ dưới hàng kia. Bảng số thu được gọi là **ma trận thiết kế** (design matrix) $X$:

$$X = \begin{bmatrix} 1 & 31 \\ 1 & 42 \\ \vdots & \vdots \\ 1 & 46 \end{bmatrix}$$

Mỗi **hàng** ứng với một căn nhà và mỗi **cột** ứng với một trọng số, nên kích thước của nó là $(N, d)$. Cột đầu tiên dành cho hệ số chặn. Mọi phần tử của nó đều bằng một, nên ta gọi nó là **cột toàn số một** (column of ones).

Để dựng ma trận này, ta cần hai công cụ của NumPy. `np.ones(n)` tạo một vector gồm `n` số một. `np.column_stack` nhận một danh sách các vector hoặc ma trận, rồi đặt chúng cạnh nhau thành các cột.
"""

# %%
print(np.ones(3))
print(np.column_stack([[10, 20, 30], [4, 5, 6]]))

# %% [markdown]
r"""
### Exercise: the column of ones

Here `X` arrives without its ones, as a matrix with `N` rows and `k` features. Return a new matrix with the ones in front. `len(X)` gives the number of rows.
--- vi ---
### Bài tập: cột toàn số một

Ở đây đầu vào `X` chưa có cột toàn số một: nó là ma trận gồm `N` hàng và `k` đặc trưng. Hãy trả về một ma trận mới có cột toàn số một đứng đầu. `len(X)` cho biết số hàng.
"""

# %%
add_ones = ...  # exercise

# %% [markdown]
r"""
Every function that you write has a twin in `lh`, and the lessons use the twin, so they run even if you skip an exercise. Our areas are a flat vector, so `reshape(-1, 1)` first turns them into a matrix of one column. The `-1` means "as many rows as it takes".
--- vi ---
Mỗi hàm bạn viết đều có một bản tương ứng trong `lh`, và bài học dùng bản đó, nên dù bạn bỏ qua bài tập thì bài vẫn chạy. Các diện tích đang là một vector, nên trước hết ta dùng `reshape(-1, 1)` để đổi thành ma trận một cột. Số `-1` nghĩa là "cần bao nhiêu hàng thì lấy bấy nhiêu".
"""

# %%
X = lh.add_ones(areas.reshape(-1, 1))
print(X)
print("«shape|kích thước»:", X.shape)

# %% [markdown]
r"""
## 6. A matrix times a vector

Put a matrix on the left of `@`, and it does the same thing **once for each row**. Each row is multiplied in pairs with the vector and added up, and the answers are collected in a new vector. That is all there is to it.

**Predict first.** With $w = (100, 7)$, what will the second row, $(1, 42)$, give? And what pattern will the eight predictions make among the houses?

Press *+1* to take the rows one at a time, and work out each result before you look. Then press play.
--- vi ---
## 6. Nhân ma trận với vector

Khi bên trái dấu `@` là một ma trận, phép tính vừa rồi được thực hiện **cho từng hàng một**. Mỗi hàng được nhân từng cặp với vector rồi cộng lại, và các kết quả được xếp thành một vector mới. Tất cả chỉ có vậy.

**Hãy đoán trước.** Với $w = (100, 7)$, hàng thứ hai là $(1, 42)$ sẽ cho kết quả bao nhiêu? Và trên hình, tám dự đoán sẽ xếp thành hình gì?

Bấm *+1* để đi qua từng hàng, và tự nhẩm kết quả trước khi xem. Sau đó hãy bấm nút ▶.
"""

# %%
lh.explore_product()

# %% [markdown]
r"""
The rows change and the weights stay the same, so every prediction falls on the same line. Mathematicians write this product with no sign at all, and our whole hypothesis becomes

$$\underbrace{\hat y}_{N} = \underbrace{X}_{N \times d}\ \underbrace{w}_{d}$$

Follow the shapes. Each row needs one entry for each weight, so $d$ must be the same in both, or NumPy stops with an error. That shared size is used up in the adding, and what remains is one number per row: `(N, d) @ (d,)` gives `(N,)`. Unlike ordinary multiplication, the order matters, and the matrix comes first.

Back at the market, here are two shoppers at once. See how `*` and `@` differ.
--- vi ---
Các hàng thay đổi còn trọng số thì giữ nguyên, nên mọi dự đoán đều nằm trên cùng một đường thẳng. Trong toán học, phép nhân này được viết liền, không cần dấu gì cả, và toàn bộ hàm giả thuyết gọn lại thành

$$\underbrace{\hat y}_{N} = \underbrace{X}_{N \times d}\ \underbrace{w}_{d}$$

Hãy để ý các kích thước. Mỗi hàng phải có đúng một phần tử cho mỗi trọng số, nên $d$ của ma trận và của vector phải bằng nhau, nếu không NumPy sẽ báo lỗi. Chiều này mất đi khi ta cộng lại, và mỗi hàng chỉ còn một con số: `(N, d) @ (d,)` cho ra `(N,)`. Khác với phép nhân thông thường, ở đây thứ tự rất quan trọng, và ma trận đứng trước.

Quay lại chuyện đi chợ, lần này ta tính tiền cho hai người cùng lúc. Hãy xem `*` và `@` khác nhau thế nào.
"""

# %%
baskets = np.array([[2, 6, 1], [1, 10, 0]])  # «one row per shopper|mỗi hàng là một người mua»
print("«* keeps every product|* giữ lại từng tích»:", baskets * unit_prices, sep="\n")
print("«@ adds up each row|@ cộng theo từng hàng»:", baskets @ unit_prices)

# %% [markdown]
r"""
### Exercise: follow the shapes

An estate agent knows the area, the age and the number of bedrooms of 50 houses. With its ones, `X` has shape `(50, 4)`, and `w` has shape `(4,)`. What is the shape of their product?
--- vi ---
### Bài tập: kích thước của tích

Một người môi giới biết diện tích, tuổi nhà và số phòng ngủ của 50 căn. Tính cả cột toàn số một, `X` có kích thước `(50, 4)`, còn `w` có kích thước `(4,)`. Kích thước của tích hai mảng này là gì?
"""

# %%
shape_of_predictions = ...  # exercise

# %% [markdown]
r"""
### Exercise: predict

Turn the hypothesis into code. `X` already has its column of ones, and may have any number of rows and columns.
--- vi ---
### Bài tập: hàm dự đoán

Hãy viết hàm giả thuyết thành mã. `X` đã có sẵn cột toàn số một, và có thể có số hàng, số cột bất kỳ.
"""

# %%
predict = ...  # exercise

# %% [markdown]
r"""
Here is the first explorer again, now driven by **your** `predict` if you have written it. The last line under the picture says whose code is running. What would the line do if you added `50` to your result? Try it: edit `predict`, run its cell, then run the explorer's. Take the `50` out again afterwards.
--- vi ---
Đây vẫn là bảng tương tác lúc đầu, nhưng giờ nó chạy bằng hàm `predict` **của bạn**, nếu bạn đã viết xong. Dòng cuối cùng dưới hình cho biết mã của ai đang chạy. Nếu bạn cộng thêm `50` vào kết quả thì đường thẳng sẽ ra sao? Hãy thử: sửa `predict`, chạy ô của hàm, rồi chạy ô của bảng tương tác. Xong thì nhớ bỏ số `50` đi.
"""

# %%
lh.explore_line(predict=predict)

# %% [markdown]
r"""
The whole line rises by `50`, just as if you had raised the intercept. The picture knows nothing about lines; it only draws what `predict` returns.

## 7. So what should she ask?

The coming lessons show how to find the best weights. For today we borrow them from `lh.least_squares`. To price a new house, we give it a row like all the others: a 1, then its area.
--- vi ---
Cả đường thẳng được nâng lên thêm `50`, y như khi bạn tăng hệ số chặn. Hình vẽ không hề biết đường thẳng là gì; `predict` trả về gì thì nó vẽ nấy.

## 7. Vậy chị ấy nên rao giá bao nhiêu?

Các bài sau sẽ chỉ cách tìm bộ trọng số tốt nhất. Hôm nay ta tạm mượn kết quả của `lh.least_squares`. Muốn định giá một căn nhà mới, ta viết nó thành một hàng giống các căn khác: số 1, rồi đến diện tích.
"""

# %%
best = lh.least_squares(X, y)
print(f"«intercept|hệ số chặn» {best[0]:.4f}, «slope|hệ số góc» {best[1]:.4f}")

X_new = np.array([[1, 30], [1, 0], [1, 500]])
for row, price in zip(X_new, lh.predict(X_new, best)):
    print(f"{row[1]:3} m²: {price:7.2f} «million|triệu»")

# %% [markdown]
r"""
About **312.53 million**. How close was your guess? Each extra square metre adds about 7.85 million. The line misses the known houses by tens of millions, so she should take this as a starting point, and not trust the decimals.

Look at the other two answers as well. The line cheerfully asks 76.91 million for a house with no floor, and prices a mansion although it has never seen anything above 46 m². Predicting outside the range of the data is called **extrapolation**. A model will always give you a number; it will not tell you when to doubt it.

### Exercise: repair the price list

The estate agent wrote this function. It raises no error, but with our best weights it asks more than two billion for your friend's house. Find the faulty line and repair it.
--- vi ---
Khoảng **312.53 triệu**. Bạn đoán có gần không? Mỗi mét vuông tăng thêm làm giá tăng khoảng 7.85 triệu. Ngay cả với các căn đã biết giá, đường thẳng cũng lệch đến vài chục triệu, nên chị ấy chỉ nên coi đây là mức tham khảo, đừng tin vào mấy chữ số thập phân.

Hai kết quả còn lại cũng đáng chú ý. Đường thẳng thản nhiên đòi 76.91 triệu cho một căn nhà không có mét vuông nào, và định giá luôn một biệt thự dù chưa từng thấy căn nào rộng hơn 46 m². Dự đoán ngoài phạm vi của dữ liệu gọi là **ngoại suy** (extrapolation). Mô hình lúc nào cũng đưa ra một con số, nhưng nó không báo cho bạn biết khi nào nên nghi ngờ.

### Bài tập: sửa bảng giá

Người môi giới đã viết hàm dưới đây. Hàm chạy không báo lỗi, nhưng với bộ trọng số tốt nhất, nó đòi hơn hai tỉ cho căn nhà của chị ấy. Hãy tìm dòng sai và sửa lại.
"""

# %%
price_houses = ...  # exercise

# %% [markdown]
r"""
## Recap

- A hypothesis is a rule with weights to adjust. Ours is a line, $\hat y = w_0 + w_1 x$.
- `@` multiplies in pairs and adds. With a matrix on its left, it does so for each row.
- A column of ones, placed first, makes the intercept a weight like any other.
- So $\hat y = Xw$ for any number of examples and features: `(N, d) @ (d,)` gives `(N,)`.
--- vi ---
## Tóm tắt

- Hàm giả thuyết là một quy tắc có các trọng số điều chỉnh được. Ở đây nó là đường thẳng $\hat y = w_0 + w_1 x$.
- `@` nhân từng cặp rồi cộng lại. Khi bên trái là ma trận, nó làm như vậy cho từng hàng.
- Nhờ cột toàn số một đứng đầu, hệ số chặn trở thành một trọng số như mọi trọng số khác.
- Vì thế $\hat y = Xw$ dùng được với số điểm dữ liệu và số đặc trưng bất kỳ: `(N, d) @ (d,)` cho ra `(N,)`.
"""

# %%
lh.progress(1)

# %% [markdown]
r"""
We called one line "the best" without saying what that means. Your own line may even have had a smaller average miss. So what is it best at? Next: [02 · The loss](02_loss.ipynb).
--- vi ---
Ta đã gọi một đường thẳng là "tốt nhất" mà chưa nói tốt nhất nghĩa là gì. Có khi đường bạn tự chỉnh còn có mức lệch trung bình nhỏ hơn nó. Vậy nó tốt nhất ở điểm nào? Bài tiếp theo: [02 · Hàm mất mát](02_loss.ipynb).
"""
