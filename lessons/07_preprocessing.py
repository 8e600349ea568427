# %% [markdown]
r"""
# 07 · Preprocessing

**How do you multiply "southwest" by a weight?**

So far our data has arrived as a tidy matrix. Real data arrives as a table, with words in some columns and numbers of very different sizes in the others. Turning such a table into a good $X$ is called **preprocessing**. In about 45 minutes you will be able to

- turn a column of words into columns of numbers, without making the matrix singular;
- scale the columns in two ways, and say what that does to the loss bowl;
- do both without letting the model peek at the rows that will judge it.
--- vi ---
# 07 · Tiền xử lý dữ liệu

**Làm sao nhân chữ "southwest" với một trọng số?**

Từ đầu đến giờ, dữ liệu luôn đến tay ta dưới dạng một ma trận gọn gàng. Dữ liệu thật thì là một cái bảng: cột này chứa chữ, các cột kia chứa những con số to nhỏ rất khác nhau. Việc biến bảng đó thành một ma trận $X$ tốt gọi là **tiền xử lý** (preprocessing). Sau khoảng 45 phút, bạn sẽ biết cách

- đổi một cột chữ thành các cột số mà không làm ma trận suy biến;
- đổi thang đo của các cột theo hai cách, và giải thích tác động của việc đó lên cái bát của hàm mất mát;
- làm cả hai việc mà không để mô hình nhìn trộm những hàng sẽ dùng để chấm nó.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. Look before you fit

An insurer wants to predict a customer's medical `charges` for a year, in US dollars. Each row is one person; the people are simulated, not real patients. `bmi` is the body mass index: weight in kilograms divided by the square of height in metres.

The table is a pandas **DataFrame**. `table["age"]` picks a column by its name, and `table.head()` shows the first rows. Below, `set` keeps one copy of each word in a column, and `sorted` puts them in alphabetical order.
--- vi ---
## 1. Nhìn dữ liệu trước khi khớp mô hình

Một công ty bảo hiểm muốn dự đoán chi phí y tế trong một năm của khách hàng (cột `charges`), tính bằng đô la Mỹ. Mỗi hàng là một người; đây là dữ liệu mô phỏng, không phải bệnh nhân thật. Các cột còn lại là tuổi, giới tính, `bmi`, số con, có hút thuốc hay không và vùng cư trú (northeast là đông bắc, northwest là tây bắc, southeast là đông nam, southwest là tây nam). BMI là chỉ số khối cơ thể: cân nặng tính bằng ki-lô-gam chia cho bình phương chiều cao tính bằng mét.

Bảng này là một **DataFrame** của pandas. `table["age"]` lấy một cột theo tên, còn `table.head()` hiện vài hàng đầu. Trong đoạn mã bên dưới, `set` bỏ các từ lặp lại trong cột, còn `sorted` xếp các từ còn lại theo bảng chữ cái.
"""

# %%
table = lh.load_insurance()
table.head()

# %%
print("«rows and columns|số hàng và số cột»:", table.shape)
print("«empty cells|số ô trống»:", table.isna().sum().sum())
print("«rows that repeat an earlier one|số hàng lặp lại một hàng phía trên»:", table.duplicated().sum())
for name in ["sex", "smoker", "region"]:
    print(f"{name}:", sorted(set(table[name])))

# %% [markdown]
r"""
Make these checks a habit: they catch gaps, double entries and misspellings such as `Yes` beside `yes`. This table is unusually clean. One repeat in 1,338 rows changes almost nothing, so we keep it. Lesson 09 deals with gaps.

## 2. Put some rows aside

We care about next year's customers, whom the model has never met. To stand in for them, we lock some rows away as a **test set** and learn only from the rest, the **training set**. Four fifths for training is a common choice.

These rows are in no special order, so we can simply cut the table in two; `iloc` picks rows by position. A table sorted by age or by price would have to be shuffled first.
--- vi ---
Bạn hãy tập thói quen kiểm tra như trên: nhờ đó ta phát hiện được ô trống, hàng nhập trùng và lỗi chính tả kiểu `Yes` lẫn với `yes`. Hiếm có bảng nào sạch như bảng này. Một hàng trùng trong 1338 hàng hầu như không ảnh hưởng gì, nên ta cứ để nguyên. Dữ liệu khuyết sẽ được xử lý ở bài 09.

## 2. Để riêng một số hàng

Điều ta quan tâm là khách hàng của năm sau, những người mô hình chưa từng gặp. Vì chưa có dữ liệu của họ, ta để riêng một số hàng làm **tập kiểm tra** (test set) và chỉ học từ phần còn lại, gọi là **tập huấn luyện** (training set). Người ta thường dành bốn phần năm dữ liệu để huấn luyện.

Các hàng ở đây không xếp theo thứ tự nào, nên ta chỉ việc cắt bảng làm hai phần; `iloc` lấy hàng theo vị trí. Nếu bảng đã được xếp theo tuổi hay theo giá thì phải xáo trộn trước.
"""

# %%
train_rows, test_rows = table.iloc[:1070], table.iloc[1070:]
print(f"«training rows|số hàng huấn luyện»: {len(train_rows)}, «test rows|số hàng kiểm tra»: {len(test_rows)}")
lh.plot_insurance(train_rows)

# %% [markdown]
r"""
Even the pictures use the training rows only. Most people cost little, and a few cost a great deal. Charges climb steadily with age. But the strongest signal of all is whether a person smokes, and that column holds words.

## 3. From words to numbers

A column with a fixed list of possible values is a **categorical variable**, and the values are its **levels**. `region` has four. It is tempting to number them 0, 1, 2 and 3. But a single weight would then multiply that number, which tells the model that the regions lie in a row, equally spaced.

The cure is to give each level a column of its own, which answers one question with 1 for yes and 0 for no. Only one entry in a row is "hot", so this is called **one-hot encoding**.

| region | northeast? | northwest? | southeast? | southwest? |
|:--|:-:|:-:|:-:|:-:|
| southwest | 0 | 0 | 0 | 1 |
| southeast | 0 | 0 | 1 | 0 |
| northwest | 0 | 1 | 0 | 0 |

Multiply one of these rows by four weights, and the zeros wipe out all but one. Each region gets a number of its own. Here are both encodings, each predicting the charges from the region alone.
--- vi ---
Ngay cả hình vẽ cũng chỉ dùng các hàng huấn luyện. Đa số khách hàng có chi phí thấp, một số ít có chi phí rất cao. Chi phí tăng đều theo tuổi. Nhưng dấu hiệu mạnh nhất lại là người đó có hút thuốc hay không, mà cột này chứa chữ.

## 3. Từ chữ sang số

Cột chỉ nhận giá trị trong một danh sách cố định gọi là **biến hạng mục** (categorical variable), và mỗi giá trị là một **mức** (level). Cột `region` có bốn mức. Ta dễ nghĩ ngay đến việc đánh số chúng là 0, 1, 2 và 3. Nhưng khi đó chỉ có một trọng số nhân với con số ấy, chẳng khác nào bảo mô hình rằng các vùng có thứ tự trước sau và cách đều nhau.

Cách khắc phục là cho mỗi mức một cột riêng. Mỗi cột trả lời một câu hỏi: 1 là có, 0 là không. Trong mỗi hàng chỉ có một ô "bật", nên cách này gọi là **mã hóa one-hot** (one-hot encoding).

| vùng | northeast? | northwest? | southeast? | southwest? |
|:--|:-:|:-:|:-:|:-:|
| southwest | 0 | 0 | 0 | 1 |
| southeast | 0 | 0 | 1 | 0 |
| northwest | 0 | 1 | 0 | 0 |

Khi nhân một hàng như thế với bốn trọng số, ba trọng số bị nhân với không, nên chỉ còn lại một. Nhờ vậy mỗi vùng có một trọng số riêng. Hình dưới so sánh hai cách mã hóa khi chỉ dùng vùng để dự đoán chi phí.
"""

# %%
lh.plot_region_codes(train_rows)

# %% [markdown]
r"""
### Exercise: one-hot encoding

`values` is a list of $N$ words and `levels` is a list of $k$ words. Return an array of shape $(N, k)$, like the table above, with the columns in the order of `levels`. A value that is not among the levels matches no column, so its row is all zeros.
--- vi ---
### Bài tập: mã hóa one-hot

`values` là danh sách gồm $N$ từ, còn `levels` là danh sách gồm $k$ từ. Hãy trả về mảng kích thước $(N, k)$ giống bảng ở trên, các cột xếp theo thứ tự trong `levels`. Giá trị nào không có trong danh sách các mức thì không khớp với cột nào, nên hàng của nó toàn số không.
"""

# %%
one_hot = ...  # exercise

# %% [markdown]
r"""
## 4. The dummy trap

One-hot columns are also called **dummies**, and they hide a trap. Everyone lives in exactly one region, so the four dummies add up to 1 in every row. That is our column of ones all over again. The **rank** of a matrix counts the columns that bring something new:
--- vi ---
## 4. Bẫy biến giả

Các cột one-hot còn được gọi là **biến giả** (dummy), và chúng giấu một cái bẫy. Ai cũng sống ở đúng một vùng, nên ở hàng nào bốn biến giả cũng cộng lại bằng 1. Tổng đó chính là cột toàn số một mà ta đã có. **Hạng** (rank) của ma trận đếm số cột thật sự mang thông tin mới:
"""

# %%
regions = ["northeast", "northwest", "southeast", "southwest"]
dummies = lh.one_hot(train_rows["region"], regions)
X_trap = lh.add_ones(dummies)
print(f"«columns|số cột»: {X_trap.shape[1]}, «rank|hạng»: {np.linalg.matrix_rank(X_trap)}")

shift = np.array([1000, -1000, -1000, -1000, -1000])  # «raise the intercept, lower every region|tăng hệ số chặn, giảm trọng số của mọi vùng»
print("«largest change in any prediction|thay đổi lớn nhất của các dự đoán»:", np.abs(X_trap @ shift).max())

# %% [markdown]
r"""
Add 1,000 dollars to the intercept, take 1,000 from every region, and no prediction moves. The loss is flat in that direction: this is the trough of lesson 05. $X^\top X$ has no inverse, though rounding often lets `np.linalg.inv` return nonsense instead of an error.

The way out is to **drop one level of each category**. That level becomes the **baseline**. Nothing is lost: a person with zeros in all three remaining columns must live in the northeast. In NumPy, `dummies[:, 1:]` means every row, and every column but the first.
--- vi ---
Cộng 1000 đô la vào hệ số chặn rồi bớt 1000 ở mọi vùng, không dự đoán nào thay đổi cả. Theo hướng đó mất mát hoàn toàn phẳng: đây chính là cái máng ở bài 05. $X^\top X$ không có nghịch đảo, nhưng do sai số làm tròn, `np.linalg.inv` thường trả về kết quả vô nghĩa thay vì báo lỗi.

Cách tránh bẫy là **bỏ bớt một mức ở mỗi biến hạng mục**. Mức bị bỏ trở thành **mức cơ sở** (baseline). Ta không mất thông tin nào: ai có cả ba cột còn lại bằng không thì chắc chắn sống ở vùng northeast. Trong NumPy, `dummies[:, 1:]` nghĩa là lấy mọi hàng, và mọi cột trừ cột đầu.
"""

# %%
charges = train_rows["charges"].to_numpy()
w = lh.normal_equation(lh.add_ones(dummies[:, 1:]), charges)
for name, weight in zip(["«intercept|hệ số chặn»"] + regions[1:], w):
    print(f"{name:>10}: {weight:6.0f}")

# %% [markdown]
r"""
The intercept is the mean charge in the northeast, and each other weight says how much **more or less** its region costs than that. Compare them with the picture above.

### Exercise: count the columns

A table of houses has four features. `area` and `age` are numbers, `district` has 5 levels, and `kind` has 3 levels. You encode it without falling into the trap. How many columns does $X$ have, counting the column of ones?
--- vi ---
Hệ số chặn là chi phí trung bình ở vùng northeast, và mỗi trọng số còn lại cho biết chi phí ở vùng tương ứng **cao hơn hay thấp hơn** con số đó bao nhiêu. Bạn hãy đối chiếu với hình ở trên.

### Bài tập: đếm số cột

Một bảng dữ liệu nhà ở có bốn đặc trưng. `area` và `age` là số, `district` có 5 mức, còn `kind` có 3 mức. Bạn mã hóa bảng này sao cho không mắc bẫy. Tính cả cột toàn số một thì $X$ có bao nhiêu cột?
"""

# %%
columns_after_encoding = ...  # exercise

# %% [markdown]
r"""
## 5. Putting columns on one scale

Now everything is a number, but ages run into the sixties while a dummy never passes 1. A small change in the weight of a large column moves the predictions a long way, so the bowl is steep in that direction and flat in others. Lesson 04 showed what that does to gradient descent.

There are two common remedies. We will try them on a table small enough to follow by eye: five people, with income and spending in millions of Vietnamese dong.
--- vi ---
## 5. Đưa các cột về cùng một thang đo

Giờ mọi thứ đã là số, nhưng tuổi lên tới hơn sáu mươi trong khi biến giả không bao giờ vượt quá 1. Chỉ cần nhích nhẹ trọng số của một cột có giá trị lớn là dự đoán đã đổi rất nhiều, nên cái bát rất dốc theo hướng đó và rất thoải theo các hướng khác. Bài 04 đã cho thấy điều này gây khó cho thuật toán hạ gradient ra sao.

Có hai cách khắc phục thông dụng. Ta thử trên một bảng đủ nhỏ để tính tay: năm người, với thu nhập (income) và chi tiêu (spending) tính bằng triệu đồng.
"""

# %%
people = lh.load_spending()
people

# %% [markdown]
r"""
**Min-max scaling** asks how far along its column's range a value $x$ lies. Subtracting the smallest value makes the column start at 0, and dividing by the span makes it end at 1:

$$x_\text{scaled} = \frac{x - x_{\min}}{x_{\max} - x_{\min}}$$

The ages run from 17 to 42, so 27 becomes $(27 - 17) / (42 - 17) = 0.4$.

**Standardisation**, which you met in lesson 04, asks how unusual the value is. It subtracts the column's mean $\mu$ (mu) and divides by its **standard deviation** $\sigma$ (sigma), the typical distance of the $N$ values from that mean. The result is a **z-score**:

$$z = \frac{x - \mu}{\sigma} \qquad\qquad \sigma = \sqrt{\frac{1}{N}\sum_{i=1}^{N} (x_i - \mu)^2}$$
--- vi ---
**Chuẩn hóa min-max** (min-max scaling) cho biết giá trị $x$ nằm ở đâu trong khoảng giá trị của cột. Trừ đi giá trị nhỏ nhất thì cột bắt đầu từ 0, chia tiếp cho độ rộng của khoảng thì cột kết thúc ở 1:

$$x_\text{scaled} = \frac{x - x_{\min}}{x_{\max} - x_{\min}}$$

Tuổi trải từ 17 đến 42, nên 27 trở thành $(27 - 17) / (42 - 17) = 0.4$.

**Chuẩn hóa z-score** (standardisation), đã gặp ở bài 04, cho biết giá trị đó khác thường đến mức nào. Ta trừ đi trung bình $\mu$ (mu) của cột rồi chia cho **độ lệch chuẩn** (standard deviation) $\sigma$ (sigma), tức khoảng cách điển hình từ $N$ giá trị đến trung bình ấy. Kết quả gọi là **z-score**:

$$z = \frac{x - \mu}{\sigma} \qquad\qquad \sigma = \sqrt{\frac{1}{N}\sum_{i=1}^{N} (x_i - \mu)^2}$$
"""

# %%
ages = people["age"].to_numpy()
print("min-max:", (ages - 17) / (42 - 17))
print(f"«mean|trung bình» {ages.mean():.0f}, «standard deviation|độ lệch chuẩn» {ages.std():.3f}")
print("z-score:", ((ages - ages.mean()) / ages.std()).round(3))

# %% [markdown]
r"""
The oldest person is 1.581 deviations above the mean. Either way the units are gone: ages in months would give the very same numbers. (We use NumPy's `std`, which divides by $N$. The one in pandas divides by $N - 1$.)

**Every column needs its own figures.** An average of ages and incomes together means nothing. In NumPy, `axis=0` works down each column and gives one result per column; `min`, `max`, `mean` and `std` all accept it. Subtract such a result from a matrix, and NumPy subtracts it from every row.
--- vi ---
Tuổi của người lớn nhất vượt mức trung bình 1.581 lần độ lệch chuẩn. Theo cách nào thì đơn vị cũng biến mất: tính tuổi bằng tháng vẫn ra đúng những số này. (Ta dùng `std` của NumPy, hàm này chia cho $N$. Hàm cùng tên của pandas chia cho $N - 1$.)

**Mỗi cột phải được chuẩn hóa bằng các số đo của riêng nó.** Lấy trung bình chung của tuổi với thu nhập thì chẳng có nghĩa gì. Trong NumPy, `axis=0` tính dọc theo từng cột và cho mỗi cột một kết quả; `min`, `max`, `mean` và `std` đều nhận đối số này. Khi lấy ma trận trừ đi một kết quả như vậy, NumPy sẽ trừ nó ở từng hàng.
"""

# %%
numbers = people.to_numpy()
print("«the whole matrix|cả ma trận»:", numbers.mean().round(2))
print("«each column, axis=0|từng cột, axis=0»:", numbers.mean(axis=0).round(2))
print("«each row, axis=1|từng hàng, axis=1»:", numbers.mean(axis=1).round(2))

# %% [markdown]
r"""
### Exercise: min-max scaling

Scale each column of `X` so that it runs from 0 to 1. A constant column has a span of zero: it must come out as all zeros, not as NaN ("not a number", which is what $0/0$ gives). Use `np.where(condition, a, b)` to choose a safe number to divide by: it takes `a` where the condition holds and `b` elsewhere.
--- vi ---
### Bài tập: chuẩn hóa min-max

Hãy đưa từng cột của `X` về khoảng từ 0 đến 1. Cột hằng (mọi giá trị bằng nhau) có độ rộng bằng không. Với cột đó, hãy trả về toàn số không thay vì NaN ("không phải số", thứ ta nhận được khi tính $0/0$). Hãy dùng `np.where(condition, a, b)` để chọn một số chia an toàn: hàm này lấy `a` ở chỗ điều kiện đúng và lấy `b` ở những chỗ còn lại.
"""

# %%
min_max_scale = ...  # exercise

# %% [markdown]
r"""
## 6. Learn from the training rows only

A mean, a deviation and a list of levels are all **learnt from data**, just as weights are. So they follow the same rule: learn them from the training rows, keep them, and apply them unchanged to every row that comes later. There are two ways to break this rule.

- **Measuring before the split.** The test rows then help to shape the training rows, and are no longer strangers. This is **data leakage**, and it can make a model look better than it is.
- **Measuring the new rows afresh.** The same person then gets different numbers in different company, as this 42-year-old does.
--- vi ---
## 6. Chỉ học từ các hàng huấn luyện

Giá trị trung bình, độ lệch chuẩn và danh sách các mức đều là những thứ **học được từ dữ liệu**, giống như trọng số. Vì thế chúng theo cùng một quy tắc: học từ các hàng huấn luyện, giữ lại, rồi áp dụng nguyên vẹn cho mọi hàng đến sau. Có hai kiểu vi phạm quy tắc này.

- **Đo trước khi chia dữ liệu.** Khi đó các hàng kiểm tra đã ảnh hưởng đến cách xử lý các hàng huấn luyện, nên không còn xa lạ với mô hình nữa. Đây là **rò rỉ dữ liệu** (data leakage), và nó có thể khiến mô hình trông tốt hơn thực tế.
- **Đo lại từ đầu trên các hàng mới.** Khi đó cùng một người sẽ nhận những con số khác nhau tùy theo họ được xếp chung với ai, như người 42 tuổi dưới đây.
"""

# %%
for group in (ages, np.array([42, 55, 60, 63])):
    print(f"«among|trong nhóm» {group}: z = {(42 - group.mean()) / group.std():.3f}")

# %% [markdown]
r"""
A model trained on our five people reads 1.581 as "42 years old". Handed the second number, it would take this person for a teenager.

### Exercise: standardise new rows

Find the mean and the standard deviation of each column of `X_train`, and use them to turn `X_new` into z-scores. If a column is constant in `X_train`, subtract its mean but do not divide.
--- vi ---
Mô hình học từ năm người ở trên sẽ hiểu 1.581 là "42 tuổi". Nếu nhận con số thứ hai, nó sẽ tưởng người này là một thiếu niên.

### Bài tập: chuẩn hóa các hàng mới

Hãy tính trung bình và độ lệch chuẩn từng cột của `X_train`, rồi dùng chúng để đổi `X_new` sang z-score. Nếu một cột là hằng trong `X_train` thì chỉ trừ đi trung bình, không chia.
"""

# %%
standardize = ...  # exercise

# %% [markdown]
r"""
### Exercise: repair the encoder

This function uses your `one_hot`. It works on a large batch of new customers, yet give it two or three and the model's weights no longer fit the columns. Find the fault and repair it.
--- vi ---
### Bài tập: sửa hàm mã hóa

Hàm dưới đây dùng `one_hot` của bạn. Nó chạy ổn với một lô lớn khách hàng mới, nhưng nếu chỉ đưa vào hai ba người thì trọng số của mô hình không còn khớp với các cột nữa. Hãy tìm lỗi và sửa lại.
"""

# %%
encode_new_rows = ...  # exercise

# %% [markdown]
r"""
What if a customer comes from a region that the training rows never mentioned?
--- vi ---
Nếu có khách hàng đến từ một vùng chưa hề xuất hiện trong các hàng huấn luyện thì sao?
"""

# %%
lh.encode_new_rows(train_rows["region"], ["southwest", "northeast", "alaska"])

# %% [markdown]
r"""
The model has no weight for Alaska, so that row is all zeros, exactly like the baseline. Nothing crashes, but the model quietly treats the customer as a northeasterner. If that happens often, collect such rows and train again.

### Exercise: spot the leak

Which of these steps leaks?

- **a.** Before splitting, convert every charge from dollars to thousands of dollars.
- **b.** Before splitting, fill each missing BMI with the mean of the BMI column.
- **c.** After splitting, standardise the test rows with the training rows' mean and deviation.
- **d.** After min-max scaling by the training rows, leave a test value above 1 as it is.
--- vi ---
Mô hình không có trọng số nào cho Alaska, nên hàng đó toàn số không, giống hệt mức cơ sở. Chương trình không báo lỗi, nhưng mô hình lặng lẽ coi khách hàng này là người vùng northeast. Nếu chuyện đó xảy ra thường xuyên, hãy thu thập các hàng như vậy rồi huấn luyện lại.

### Bài tập: tìm chỗ rò rỉ

Bước nào sau đây gây rò rỉ dữ liệu?

- **a.** Trước khi chia dữ liệu, đổi mọi chi phí từ đô la sang nghìn đô la.
- **b.** Trước khi chia dữ liệu, điền trung bình của cột BMI vào các ô BMI bị khuyết.
- **c.** Sau khi chia, chuẩn hóa các hàng kiểm tra bằng trung bình và độ lệch chuẩn của các hàng huấn luyện.
- **d.** Sau khi chuẩn hóa min-max theo các hàng huấn luyện, giữ nguyên một giá trị kiểm tra lớn hơn 1.
"""

# %%
step_that_leaks = ...  # exercise

# %% [markdown]
r"""
## 7. What scaling does to the bowl

Let us put the steps together: three numeric columns, then the dummies of each category. We standardise the target too, by the training rows, so that losses are of a handy size. The ones are added **last**, because scaling would turn that constant column into zeros.
--- vi ---
## 7. Chuẩn hóa thay đổi cái bát ra sao

Ta ghép các bước lại: ba cột số, rồi đến biến giả của từng biến hạng mục. Ta chuẩn hóa cả mục tiêu, cũng theo các hàng huấn luyện, để mất mát có độ lớn dễ đọc. Cột toàn số một được thêm vào **sau cùng**, vì phép chuẩn hóa sẽ biến cột hằng này thành toàn số không.
"""

# %%
def encoded(rows):
    words = ["sex", "smoker", "region"]
    categories = [lh.encode_new_rows(train_rows[name], rows[name]) for name in words]
    return np.column_stack([rows["age"], rows["bmi"], rows["children"]] + categories)


features = encoded(train_rows)
X_train = lh.add_ones(lh.standardize(features, features))
X_test = lh.add_ones(lh.standardize(features, encoded(test_rows)))
y_train = (charges - charges.mean()) / charges.std()
print("X_train:", X_train.shape, " X_test:", X_test.shape)

# %%
lh.plot_column_ranges()

# %% [markdown]
r"""
Unscaled, age and BMI dwarf the other columns. Min-max gives them all one range, and z-scores give them all one centre and one spread.

With nine weights we cannot draw the bowl, but we can still measure it: it has nine curvatures, one along each of its axes. Recall from lesson 04 that a rate $\eta$ blows up along any axis whose curvature exceeds $2/\eta$. The explorer shades that zone, and runs the same descent twice, on unscaled and on scaled columns. For min-max it uses **your** `min_max_scale`.

**Predict first.** Both scalings make the columns similar in size. Will they train equally fast?

1. At first the unscaled loss, in blue, shoots off the chart. Lower the rate until it stops doing so, and watch the shaded zone pass the highest blue square. How far does descent get now?
2. Set the rate back to `0.1`, and switch between min-max and z-score.
3. For each scaling, find the rate that gets closest to the green line in 10 epochs.
--- vi ---
Khi chưa chuẩn hóa, tuổi và BMI lấn át các cột khác. Min-max đưa mọi cột về cùng một khoảng, còn z-score cho chúng cùng một tâm và cùng một độ phân tán.

Với chín trọng số thì ta không vẽ được cái bát, nhưng vẫn đo được nó: bát có chín độ cong, mỗi trục một giá trị. Nhớ lại ở bài 04, tốc độ học $\eta$ gây phân kỳ dọc theo bất cứ trục nào có độ cong vượt quá $2/\eta$. Bảng tương tác tô màu vùng đó, và chạy cùng một thuật toán hạ gradient hai lần: trên các cột gốc và trên các cột đã chuẩn hóa. Khi chọn min-max, nó dùng hàm `min_max_scale` **của bạn**.

**Hãy đoán trước.** Cả hai cách chuẩn hóa đều làm các cột có độ lớn gần bằng nhau. Liệu chúng có giúp mô hình học nhanh như nhau không?

1. Lúc đầu, mất mát trên các cột gốc (màu xanh lam) vọt ra khỏi hình. Hãy giảm tốc độ học cho đến khi nó hết vọt lên, và quan sát vùng tô màu thu dần lên phía trên ô vuông xanh lam cao nhất. Lúc này mất mát giảm được bao nhiêu?
2. Đặt lại tốc độ học là `0.1`, rồi chuyển qua lại giữa min-max và z-score.
3. Với mỗi cách chuẩn hóa, tìm tốc độ học đưa mất mát đến gần đường xanh lá nhất sau 10 epoch.
"""

# %%
lh.explore_scaling(min_max_scale=min_max_scale)

# %% [markdown]
r"""
A single curvature in the zone is enough to make the unscaled descent explode. It is safe at `0.0007`, but that rate is far too small for the flat directions, and the loss hardly falls. Both scalings make large rates safe. But in 10 epochs no rate brings min-max to the bottom, while z-scores get there at `0.8`, because their curvatures huddle closer together. Here are the numbers, with each matrix given half of its largest stable rate.
--- vi ---
Trên các cột gốc, chỉ cần một độ cong lọt vào vùng tô màu là thuật toán phân kỳ. Tốc độ học `0.0007` thì an toàn, nhưng lại quá nhỏ đối với các hướng thoải, và mất mát hầu như không giảm. Cả hai cách chuẩn hóa đều cho phép dùng tốc độ học lớn. Nhưng trong 10 epoch, không tốc độ học nào đưa được min-max xuống đáy, còn z-score thì tới nơi với tốc độ học `0.8`, vì các độ cong của nó nằm sát nhau hơn. Dưới đây là các con số, khi mỗi ma trận dùng một nửa tốc độ học ổn định lớn nhất của mình.
"""

# %%
X_raw, X_min_max = lh.add_ones(features), lh.add_ones(lh.min_max_scale(features))
designs = {"«unscaled|cột gốc»": X_raw, "min-max": X_min_max, "z-score": X_train}
for name, X in designs.items():
    flattest, steepest = lh.curvatures(X).min(), lh.curvatures(X).max()
    run = lh.gradient_descent(X, y_train, learning_rate=1 / steepest, epochs=20)
    ratio, loss = steepest / flattest, run.losses[-1]
    print(f"{name:>8}: «steepest / flattest|dốc nhất / thoải nhất» {ratio:6.0f}, «loss after 20 epochs|mất mát sau 20 epoch» {loss:.4f}")

# %% [markdown]
r"""
Why does min-max lag behind? It leaves no value below zero, so each column partly resembles the column of ones, and columns that resemble each other stretch the bowl. Standardising **centres** the columns and removes that likeness. Even so the ratio is about 5, not 1: scaling cannot remove the likeness between features themselves.

One last question. Does scaling give a *better model*?
--- vi ---
Vì sao min-max chậm hơn? Sau phép chuẩn hóa này không có giá trị nào âm, nên cột nào cũng phần nào giống cột toàn số một, mà các cột giống nhau thì kéo dài cái bát. Chuẩn hóa z-score **đưa trung bình của mỗi cột về không**, nhờ đó xóa đi sự giống nhau đó. Dù vậy, tỉ số giữa độ cong lớn nhất và nhỏ nhất vẫn vào khoảng 5 chứ không phải 1: đổi thang đo không xóa được sự giống nhau giữa chính các đặc trưng.

Còn một câu hỏi cuối. Chuẩn hóa có cho ta một *mô hình tốt hơn* không?
"""

# %%
for name, X in designs.items():
    y_hat = X @ lh.normal_equation(X, y_train)
    loss = lh.l2_loss(y_train, y_hat)
    print(f"{name:>8}: «smallest loss|mất mát nhỏ nhất» {loss:.4f}, «first predictions|các dự đoán đầu tiên» {y_hat[:3].round(4)}")

# %% [markdown]
r"""
No: the best predictions are identical. Divide a column by 10 and its best weight grows tenfold; shift a column and the intercept makes up for it. Scaling changes the road to the bottom, and leaves the bottom as low as it was.

## Recap

- Look at the table first, and put the test rows aside before you learn anything from it.
- One-hot encode each category, and drop one level as its baseline.
- Scale each column by its own figures, then add the ones. Z-scores usually give the rounder bowl.
- Means, deviations and levels come from the training rows, and are reused on all others.
--- vi ---
Không: các dự đoán tốt nhất giống hệt nhau. Chia một cột cho 10 thì trọng số tốt nhất của nó tăng gấp mười; dịch một cột đi thì hệ số chặn sẽ bù lại. Chuẩn hóa chỉ đổi con đường xuống đáy, còn đáy vẫn thấp y như cũ.

## Tóm tắt

- Hãy xem bảng dữ liệu trước, và để riêng các hàng kiểm tra trước khi học bất cứ điều gì từ bảng.
- Mã hóa one-hot từng biến hạng mục, và bỏ một mức để làm mức cơ sở.
- Chuẩn hóa mỗi cột bằng các số đo của chính nó, rồi mới thêm cột toàn số một. Z-score thường cho cái bát tròn hơn.
- Trung bình, độ lệch chuẩn và các mức đều lấy từ các hàng huấn luyện, rồi dùng lại cho mọi hàng khác.
"""

# %%
lh.progress(7)

# %% [markdown]
r"""
The smallest loss is 0.1257. Is that any good? It is time to unlock the test rows. Next: [08 · Evaluation](08_evaluation.ipynb).
--- vi ---
Mất mát nhỏ nhất là 0.1257. Như vậy đã tốt chưa? Đã đến lúc lấy các hàng kiểm tra ra dùng. Bài tiếp theo: [08 · Đánh giá mô hình](08_evaluation.ipynb).
"""
